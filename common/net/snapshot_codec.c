#include "common/net/snapshot_codec.h"

#include <assert.h>
#include <string.h>

typedef enum entry {
    ENTRY_END,
    ENTRY_CHANGE,
    ENTRY_ENTITY,
    ENTRY_VOLLEY,
    ENTRY_EVENT,
    ENTRY_NAME,
    ENTRY_BLIPS,
    ENTRY_CELL,
    ENTRY_LAST = ENTRY_CELL
} entry;
enum { ENDING_BITS = BITS_FOR(ENTRY_LAST) + 1 + 32 };

#define RECORD input_ack
static const field input_ack_fields[] = {STEPPED(newest, 0, TICK_MAX, 7),
                                         STEPPED(tight_tick, 0, TICK_MAX, 7),
                                         STEPPED(slack, -SLACK_MAX, SLACK_MAX, 5)};
#undef RECORD
#define RECORD entity_state
static const field identity_fields[] = {STEPPED(id, 1, ID_MAX, 12),
                                        NUMBER(kind, 0, KIND_COUNT - 1)};
#undef RECORD

const schema input_ack_schema = SCHEMA(input_ack_fields);
const schema entity_identity_schema = SCHEMA(identity_fields);
static const name_tag blank_name;

/* The first record of each sort in a snapshot is coded against these guesses, which both ends make.
 */
static input_ack first_input_ack(int32_t tick) {
    return (input_ack){tick, tick, 0};
}

static volley first_volley(int32_t tick, const own_state *own) {
    return (volley){.birth = tick, .origin = own->pose.position, .count = 1};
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

static void write_if_changed(bit_writer *out, const schema *schema, const void *record,
                             const void *base, size_t size) {
    bool changed = memcmp(record, base, size) != 0;
    bits_write(out, changed, 1);
    if (changed)
        schema_write(out, schema, record, base);
}

static void read_if_changed(bit_reader *in, const schema *schema, void *record) {
    if (bits_read(in, 1))
        schema_read(in, schema, record);
}

static void write_head(bit_writer *out, snapshot_head_ref now, snapshot_head_ref baseline) {
    const snapshot_head *head = now.common, *base = baseline.common;
    write_if_changed(out, &match_schema, &head->match, &base->match, sizeof head->match);
    write_if_changed(out, &own_schema, now.own, baseline.own, sizeof(own_state));
    for (int i = 0; i < STANDINGS_MAX; i++)
        write_if_changed(out, &standing_schema, &head->standings[i], &base->standings[i],
                         sizeof(standing));
}

static void read_head(bit_reader *in, snapshot_head *head) {
    read_if_changed(in, &match_schema, &head->match);
    read_if_changed(in, &own_schema, &head->own);
    for (int i = 0; i < STANDINGS_MAX; i++)
        read_if_changed(in, &standing_schema, &head->standings[i]);
}

/* They are written many at a time. Returns how many of the entities are kept. */
static int write_delta_kinds(bit_writer *out, const delta_kind *deltas, int count) {
    enum { KIND_BITS = BITS_FOR(DELTA_CHANGED), BATCH = 32 / KIND_BITS };
    int kept = 0;
    for (int first = 0; first < count; first += BATCH) {
        int batch = int_min(count - first, BATCH);
        uint64_t bits = 0;
        for (int i = 0; i < batch; i++) {
            bits |= (uint64_t)deltas[first + i] << i * KIND_BITS;
            kept += deltas[first + i] != DELTA_REMOVED;
        }
        bits_write(out, bits, batch * KIND_BITS);
    }
    return kept;
}

void snapshot_begin(snapshot_writer *writer, size_t size_limit, snapshot_head_ref now,
                    snapshot_head_ref baseline, const delta_kind *deltas, int delta_count,
                    input_ack ack) {
    int32_t age = baseline.tick ? now.tick - baseline.tick : 0;
    assert(size_limit >= SNAPSHOT_SIZE_MIN && size_limit <= SNAPSHOT_SIZE_MAX);
    assert(age <= SNAPSHOT_BASE_AGE_MAX);
    writer->out = bits_writer(writer->buffer, size_limit);
    writer->added = 0;
    writer->partial = false;
    writer->last_added = (entity_state){0};
    writer->last_volley = first_volley(now.tick, now.own);
    writer->last_event = first_event(now.tick, now.own);
    writer->last_cell = first_cell(now.own);

    bit_writer *out = &writer->out;
    input_ack usual = first_input_ack(now.tick);
    bits_write_up_to(out, now.tick, TICK_MAX);
    bits_write_up_to(out, age, SNAPSHOT_BASE_AGE_MAX);
    schema_write(out, &input_ack_schema, &ack, &usual);
    write_head(out, now, baseline);
    writer->kept = write_delta_kinds(out, deltas, delta_count);
}

static bit_writer open_entry(const snapshot_writer *writer, entry type) {
    bit_writer trial = writer->out;
    bits_write_up_to(&trial, (int32_t)type, ENTRY_LAST);
    return trial;
}

static bool keep_if_it_fits(snapshot_writer *writer, const bit_writer *trial) {
    bool fits = bits_room(trial) >= ENDING_BITS;
    if (fits)
        writer->out = *trial;
    writer->partial |= !fits;
    return fits;
}

static bool put_record(snapshot_writer *writer, entry type, const schema *schema,
                       const void *record, const void *base) {
    bit_writer trial = open_entry(writer, type);
    schema_write(&trial, schema, record, base);
    return keep_if_it_fits(writer, &trial);
}

coded_change snapshot_code_change(const entity_state *now, const entity_state *before) {
    coded_change change = {0};
    bit_writer out = bits_writer(change.bytes, sizeof change.bytes);
    schema_write(&out, &entity_schemas[now->kind], now, before);
    change.bit_count = 8 * (int)sizeof change.bytes - (int)bits_room(&out);
    bits_finish(&out, change.bytes);
    return change;
}

bool snapshot_put_change(snapshot_writer *writer, int place, const coded_change *change) {
    bit_writer trial = open_entry(writer, ENTRY_CHANGE);
    bits_write_up_to(&trial, place, writer->kept - 1);
    bits_copy(&trial, bits_reader(change->bytes, sizeof change->bytes), change->bit_count);
    return keep_if_it_fits(writer, &trial);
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
    bits_write_up_to(&writer->out, ENTRY_END, ENTRY_LAST);
    bits_write(&writer->out, writer->partial, 1);
    bits_write(&writer->out, checksum, 32);
    return bits_finish(&writer->out, writer->buffer);
}

static void read_delta_kinds(bit_reader *in, snapshot *frame, const snapshot *baseline,
                             parsed_snapshot *parsed) {
    frame->entities.count = 0;
    for (int i = 0; i < baseline->entities.count; i++) {
        int32_t outcome = bits_read_up_to(in, DELTA_CHANGED);
        if (outcome == DELTA_REMOVED)
            continue;
        parsed->stale[frame->entities.count] = outcome == DELTA_CHANGED;
        LIST_PUSH(frame->entities, baseline->entities.items[i]);
    }
}

static void read_change(bit_reader *in, snapshot *frame, int kept, parsed_snapshot *parsed) {
    in->failed |= kept == 0;
    int place = bits_read_up_to(in, int_max(kept - 1, 0));
    if (in->failed)
        return;
    entity_state *known = &frame->entities.items[place];
    schema_read(in, &entity_schemas[known->kind], known);
    parsed->stale[place] = false;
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
    int kept = frame->entities.count;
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
        case ENTRY_CHANGE: read_change(in, frame, kept, parsed); break;
        case ENTRY_ENTITY: read_entity(in, frame, &added, parsed); break;
        case ENTRY_VOLLEY:
            schema_read(in, &volley_schema, &volley);
            LIST_PUSH(parsed->volleys, volley);
            break;
        case ENTRY_EVENT:
            schema_read(in, &event_schema, &event);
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

snapshot_result snapshot_read(snapshot_history *history, int32_t newest_tick, const uint8_t *data,
                              size_t size, parsed_snapshot *parsed) {
    bit_reader in = bits_reader(data, size);
    int32_t tick = bits_read_up_to(&in, TICK_MAX);
    int32_t age = bits_read_up_to(&in, SNAPSHOT_BASE_AGE_MAX);
    if (in.failed || size > SNAPSHOT_SIZE_MAX)
        return SNAPSHOT_CORRUPT;
    const snapshot *baseline = age ? snapshot_find(history, tick - age) : &snapshot_blank;
    if (tick <= newest_tick || !baseline)
        return SNAPSHOT_OUTDATED;

    snapshot *frame = snapshot_recycle(history, baseline);
    frame->tick = tick;
    frame->head = baseline->head;
    parsed->ack = first_input_ack(tick);
    schema_read(&in, &input_ack_schema, &parsed->ack);
    read_head(&in, &frame->head);
    read_delta_kinds(&in, frame, baseline, parsed);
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
