#include "common/net/snapshot_codec.h"

#include <assert.h>
#include <string.h>

#include "common/net/schema_code.h"

typedef enum entry {
    ENTRY_END,
    ENTRY_ENTITY,
    ENTRY_VOLLEY,
    ENTRY_EVENT,
    ENTRY_NAME,
    ENTRY_BLIPS,
    ENTRY_CELL,
    ENTRY_LAST = ENTRY_CELL
} entry;
enum { ENDING_BITS = BITS_FOR(ENTRY_LAST) + 1 + 32, DELTA_KIND_BITS = BITS_FOR(DELTA_CHANGED) };
enum { COASTS_MAX = 7 };
/* A delta is sent only the low bits of its tick, which is near that of the client's newest. */
enum { SHORT_TICK_BITS = 12, SHORT_TICKS = 1 << SHORT_TICK_BITS };
_Static_assert(SHORT_TICKS / 2 > SNAPSHOT_BASE_AGE_MAX, "a delta's tick is never in doubt");

#define RECORD input_ack
static const field input_ack_fields[] = {STEPPED(newest, 0, TICK_MAX, 4),
                                         STEPPED(tight_tick, 0, TICK_MAX, 4),
                                         STEPPED(slack, -SLACK_MAX, SLACK_MAX, 3)};
#undef RECORD
#define RECORD entity_state
static const field identity_fields[] = {STEPPED(id, 1, ID_MAX, 12),
                                        NUMBER(kind, 0, KIND_COUNT - 1)};
#undef RECORD

COMPILE_FIELDS(input_ack_fields)
const schema input_ack_schema = COMPILED_SCHEMA(input_ack_fields);
const schema entity_identity_schema = SCHEMA(identity_fields);
static const name_tag blank_name;

/* The first record of each sort in a snapshot is coded against these guesses, which both ends make.
 */
static input_ack first_input_ack(int32_t tick) {
    return (input_ack){tick, tick, 0};
}

static volley first_volley(int32_t tick, const own_state *own) {
    return (volley){
        .id = 1, .birth = tick, .origin = own->pose.position, .speed = 1, .count = 1, .life = 1};
}

static event first_event(int32_t tick, const own_state *own) {
    return (event){.tick = tick, .position = own->pose.position};
}

static sent_cell first_cell(const own_state *own) {
    return (sent_cell){cell_at(own->pose.position), .ground = TILE_KEPT};
}

/* Kinds send different fields, and the rest must read as zero. */
static entity_state base_for(const entity_state *added, const entity_state *last) {
    entity_state base = last->kind == added->kind ? *last : (entity_state){.kind = added->kind};
    base.id = added->id;
    return base;
}

/* Most things keep going as they were, so a position is coded against where that leads. A coast is
 * the time from one snapshot to the next. */
static int coasts_in(int32_t ticks) {
    return int_clamp(ticks / TICKS_PER_SNAPSHOT, 0, COASTS_MAX);
}

static void coast(pose *pose, int coasts) {
    vec2 there = vec2_add(pose->position, vec2_times(pose->velocity, coasts * TICKS_PER_SNAPSHOT));
    pose->position =
        (vec2){int_clamp(there.x, 0, POSITION_MAX), int_clamp(there.y, 0, POSITION_MAX)};
}

static bool write_whether_changed(bit_writer *out, const void *record, const void *base,
                                  size_t size) {
    bool changed = memcmp(record, base, size) != 0;
    bits_write(out, changed, 1);
    return changed;
}

static void write_head(bit_writer *out, snapshot_head_ref now, snapshot_head_ref baseline,
                       int32_t age) {
    const snapshot_head *head = now.common, *base = baseline.common;
    if (write_whether_changed(out, &head->match, &base->match, sizeof head->match))
        schema_write(out, &match_schema, &head->match, &base->match);
    own_state expected = *baseline.own;
    coast(&expected.pose, coasts_in(age));
    schema_write(out, &own_schema, now.own, &expected);
    if (!write_whether_changed(out, head->standings, base->standings, sizeof head->standings))
        return;
    for (int i = 0; i < STANDINGS_MAX; i++)
        if (write_whether_changed(out, &head->standings[i], &base->standings[i], sizeof(standing)))
            schema_write(out, &standing_schema, &head->standings[i], &base->standings[i]);
}

static void read_head(bit_reader *in, snapshot_head *head, int32_t age) {
    if (bits_read(in, 1))
        schema_read_change(in, &match_schema, &head->match);
    coast(&head->own.pose, coasts_in(age));
    schema_read_change(in, &own_schema, &head->own);
    if (!bits_read(in, 1))
        return;
    for (int i = 0; i < STANDINGS_MAX; i++)
        if (bits_read(in, 1))
            schema_read_change(in, &standing_schema, &head->standings[i]);
}

void snapshot_begin(snapshot_writer *writer, size_t size_limit, snapshot_head_ref now,
                    snapshot_head_ref baseline, const delta_kind *deltas, int delta_count,
                    input_ack ack) {
    int32_t age = baseline.tick ? now.tick - baseline.tick : 0;
    assert(size_limit >= SNAPSHOT_SIZE_MIN && size_limit <= SNAPSHOT_SIZE_MAX);
    assert(age <= SNAPSHOT_BASE_AGE_MAX);
    writer->out = bits_writer(writer->buffer, size_limit);
    writer->entries = bits_writer(writer->entry_buffer, sizeof writer->entry_buffer);
    writer->known = delta_count;
    writer->kept = writer->added = 0;
    writer->partial = false;
    writer->last_added = (entity_state){0};
    writer->last_volley = first_volley(now.tick, now.own);
    writer->last_event = first_event(now.tick, now.own);
    writer->last_cell = first_cell(now.own);
    for (int i = 0; i < delta_count; i++) {
        writer->deltas[i] = (uint8_t)deltas[i];
        writer->kept += deltas[i] != DELTA_REMOVED;
    }

    bit_writer *out = &writer->out;
    input_ack usual = first_input_ack(now.tick);
    bits_write_up_to(out, age, SNAPSHOT_BASE_AGE_MAX);
    if (age > 0)
        bits_write(out, (uint32_t)now.tick % SHORT_TICKS, SHORT_TICK_BITS);
    else
        bits_write_up_to(out, now.tick, TICK_MAX);
    schema_write(out, &input_ack_schema, &ack, &usual);
    write_head(out, now, baseline, age);
    writer->spare_bits = (int)bits_room(out) - delta_count * DELTA_KIND_BITS - ENDING_BITS;
}

static bool take_room(snapshot_writer *writer, int64_t bit_count) {
    bool fits = bit_count <= writer->spare_bits;
    if (fits)
        writer->spare_bits -= (int)bit_count;
    writer->partial |= !fits;
    return fits;
}

static bit_writer open_entry(const snapshot_writer *writer, entry type) {
    bit_writer trial = writer->entries;
    bits_write_up_to(&trial, (int32_t)type, ENTRY_LAST);
    return trial;
}

static bool keep_if_it_fits(snapshot_writer *writer, const bit_writer *trial) {
    if (!take_room(writer,
                   trial->overflow ? INT64_MAX : bits_room(&writer->entries) - bits_room(trial)))
        return false;
    writer->entries = *trial;
    return true;
}

static bool put_record(snapshot_writer *writer, entry type, const schema *schema,
                       const void *record, const void *base) {
    bit_writer trial = open_entry(writer, type);
    schema_write(&trial, schema, record, base);
    return keep_if_it_fits(writer, &trial);
}

coded_change snapshot_code_change(const entity_state *now, const entity_state *before,
                                  int32_t ticks) {
    coded_change change = {0};
    entity_state expected = *before;
    coast(&expected.pose, coasts_in(ticks));
    bit_writer out = bits_writer(change.bytes, sizeof change.bytes);
    bits_write_up_to(&out, coasts_in(ticks), COASTS_MAX);
    schema_write(&out, &entity_schemas[now->kind], now, &expected);
    change.bit_count = 8 * (int)sizeof change.bytes - (int)bits_room(&out);
    bits_finish(&out, change.bytes);
    return change;
}

bool snapshot_put_change(snapshot_writer *writer, int index, const coded_change *change) {
    assert(writer->deltas[index] == DELTA_STALE);
    if (!take_room(writer, change->bit_count))
        return false;
    writer->deltas[index] = DELTA_CHANGED;
    writer->changes[index] = *change;
    return true;
}

bool snapshot_put_entity(snapshot_writer *writer, const entity_state *entity) {
    entity_state base = base_for(entity, &writer->last_added);
    bit_writer trial = open_entry(writer, ENTRY_ENTITY);
    schema_write(&trial, &entity_identity_schema, entity, &writer->last_added);
    schema_write(&trial, &entity_schemas[entity->kind], entity, &base);
    trial.overflow |= writer->kept + writer->added == SNAPSHOT_ENTITIES_MAX;
    if (!keep_if_it_fits(writer, &trial))
        return false;
    writer->last_added = *entity;
    writer->added++;
    return true;
}

bool snapshot_put_volley(snapshot_writer *writer, const volley *volley) {
    if (!put_record(writer, ENTRY_VOLLEY, &volley_schema, volley, &writer->last_volley))
        return false;
    writer->last_volley = *volley;
    return true;
}

bool snapshot_put_event(snapshot_writer *writer, const event *event) {
    if (!put_record(writer, ENTRY_EVENT, &event_schema, event, &writer->last_event))
        return false;
    writer->last_event = *event;
    return true;
}

bool snapshot_put_name(snapshot_writer *writer, const name_tag *name) {
    return put_record(writer, ENTRY_NAME, &name_schema, name, &blank_name);
}

bool snapshot_put_cell(snapshot_writer *writer, const cell_change *change) {
    sent_cell record = {cell_change_at(change), change->kind, (int32_t)change->ground};
    if (!put_record(writer, ENTRY_CELL, &cell_schema, &record, &writer->last_cell))
        return false;
    writer->last_cell = record;
    return true;
}

bool snapshot_put_blips(snapshot_writer *writer, const coded_page *page) {
    bit_writer trial = open_entry(writer, ENTRY_BLIPS);
    bits_copy(&trial, bits_reader(page->bytes, sizeof page->bytes), page->bit_count);
    return keep_if_it_fits(writer, &trial);
}

size_t snapshot_end(snapshot_writer *writer, uint32_t checksum) {
    bit_writer out = writer->out;
    for (int i = 0; i < writer->known; i++) {
        const coded_change *change = &writer->changes[i];
        bits_write(&out, writer->deltas[i], DELTA_KIND_BITS);
        if (writer->deltas[i] == DELTA_CHANGED)
            bits_copy(&out, bits_reader(change->bytes, sizeof change->bytes), change->bit_count);
    }
    int entry_bits = 8 * (int)sizeof writer->entry_buffer - (int)bits_room(&writer->entries);
    bits_finish(&writer->entries, writer->entry_buffer);
    bits_copy(&out, bits_reader(writer->entry_buffer, sizeof writer->entry_buffer), entry_bits);
    bits_write_up_to(&out, ENTRY_END, ENTRY_LAST);
    bits_write(&out, writer->partial, 1);
    bits_write(&out, checksum, 32);
    return bits_finish(&out, writer->buffer);
}

static void read_deltas(bit_reader *in, snapshot *frame, const snapshot *baseline,
                        parsed_snapshot *parsed) {
    frame->entities.count = 0;
    LIST_RESERVE(frame->entities, baseline->entities.count);
    for (int i = 0; i < baseline->entities.count; i++) {
        delta_kind delta = (delta_kind)bits_read(in, DELTA_KIND_BITS);
        if (delta == DELTA_REMOVED)
            continue;
        parsed->stale[frame->entities.count] = delta == DELTA_STALE;
        entity_state *known = &frame->entities.items[frame->entities.count++];
        *known = baseline->entities.items[i];
        if (delta != DELTA_CHANGED)
            continue;
        coast(&known->pose, bits_read_up_to(in, COASTS_MAX));
        schema_read_change(in, &entity_schemas[known->kind], known);
    }
}

static void read_entity(bit_reader *in, snapshot *frame, entity_state *last,
                        parsed_snapshot *parsed) {
    in->failed |= frame->entities.count == SNAPSHOT_ENTITIES_MAX;
    entity_state added = *last;
    schema_read(in, &entity_identity_schema, &added);
    *last = base_for(&added, last);
    schema_read(in, &entity_schemas[last->kind], last);
    if (in->failed)
        return;
    parsed->stale[frame->entities.count] = false;
    LIST_PUSH(frame->entities, *last);
}

static void read_entries(bit_reader *in, snapshot *frame, parsed_snapshot *parsed) {
    entity_state added = {0};
    volley volley = first_volley(frame->tick, &frame->head.own);
    event event = first_event(frame->tick, &frame->head.own);
    sent_cell changed = first_cell(&frame->head.own);
    name_tag name;
    parsed->volleys.count = parsed->events.count = parsed->names.count = parsed->cells.count = 0;
    if (parsed->blips)
        parsed->blips->count = 0;
    for (;;) {
        switch (bits_read_up_to(in, ENTRY_LAST)) {
        case ENTRY_ENTITY: read_entity(in, frame, &added, parsed); break;
        case ENTRY_VOLLEY:
            schema_read_change(in, &volley_schema, &volley);
            LIST_PUSH(parsed->volleys, volley);
            break;
        case ENTRY_EVENT:
            schema_read_change(in, &event_schema, &event);
            in->failed |= !event_is_valid(&event);
            LIST_PUSH(parsed->events, event);
            break;
        case ENTRY_NAME:
            name = blank_name;
            schema_read(in, &name_schema, &name);
            LIST_PUSH(parsed->names, name);
            break;
        case ENTRY_CELL:
            schema_read(in, &cell_schema, &changed);
            LIST_PUSH(parsed->cells, (cell_change){(int16_t)changed.at.x, (int16_t)changed.at.y,
                                                   changed.kind, (tile)changed.ground});
            break;
        case ENTRY_BLIPS:
            if (!parsed->blips)
                parsed->blips = NEW(blip_page);
            blips_read(in, parsed->blips);
            break;
        default: return;
        }
    }
}

static int32_t read_short_tick(bit_reader *in, int32_t near) {
    int32_t least = near - SHORT_TICKS / 2;
    uint32_t low_bits = (uint32_t)bits_read(in, SHORT_TICK_BITS);
    int32_t tick = least + (int32_t)((low_bits - (uint32_t)least) % SHORT_TICKS);
    in->failed |= tick > TICK_MAX;
    return tick;
}

snapshot_result snapshot_read(snapshot_history *history, int32_t newest_tick, const uint8_t *data,
                              size_t size, parsed_snapshot *parsed) {
    bit_reader in = bits_reader(data, size);
    int32_t age = bits_read_up_to(&in, SNAPSHOT_BASE_AGE_MAX);
    int32_t tick = age > 0 ? read_short_tick(&in, newest_tick) : bits_read_up_to(&in, TICK_MAX);
    if (in.failed || size > SNAPSHOT_SIZE_MAX)
        return SNAPSHOT_CORRUPT;
    const snapshot *baseline = age ? snapshot_find(history, tick - age) : &snapshot_blank;
    if (tick <= newest_tick || !baseline)
        return SNAPSHOT_OUTDATED;

    snapshot *frame = snapshot_recycle(history, baseline);
    frame->tick = tick;
    frame->head = baseline->head;
    parsed->baseline_tick = baseline->tick;
    parsed->ack = first_input_ack(tick);
    schema_read_change(&in, &input_ack_schema, &parsed->ack);
    read_head(&in, &frame->head, age);
    read_deltas(&in, frame, baseline, parsed);
    read_entries(&in, frame, parsed);
    parsed->partial = bits_read(&in, 1);
    if (bits_read(&in, 32) != snapshot_checksum(frame) || !bits_read_whole(&in)) {
        frame->tick = 0;
        return SNAPSHOT_CORRUPT;
    }
    parsed->frame = frame;
    return SNAPSHOT_READ;
}

void parsed_snapshot_free(parsed_snapshot *parsed) {
    free(parsed->volleys.items);
    free(parsed->events.items);
    free(parsed->names.items);
    free(parsed->cells.items);
    free(parsed->blips);
}
