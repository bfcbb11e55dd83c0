/* Snapshots between a writer and a reader, over a link that loses, repeats and reorders. */
#include <string.h>

#include "common/net/snapshot_codec.h"
#include "tests/support/check.h"
#include "tests/support/records.h"
#include "tests/support/snapshot_builder.h"

enum { CROWD_MAX = 500, IN_FLIGHT_MAX = 64, NEWS_COUNT = 3 };

typedef struct datagram {
    uint8_t data[SNAPSHOT_SIZE_MAX];
    size_t size;
    int32_t tick;
    uint32_t checksum;
    /* The server's true state, even of what did not fit in the datagram. */
    entity_state entities[SNAPSHOT_ENTITIES_MAX];
    int entity_count;
    snapshot_head head;
    input_ack ack;
    volley volleys[NEWS_COUNT];
    event events[NEWS_COUNT];
    int volley_count, event_count;
    bool named, partial;
} datagram;

typedef struct pair {
    rng rng;
    size_t size_limit;
    int32_t tick, acknowledged, newest;
    snapshot_head head;
    entity_state crowd[CROWD_MAX]; /* Slot `i` has the ids that leave `i + 1` over CROWD_MAX. */
    int crowd_count;
    snapshot_history sent, received;
    parsed_snapshot parsed;
} pair;

static const name_tag ada = {7, .text = "Ада"};

static void replace_entity(pair *ends, int slot) {
    entity_state *entity = &ends->crowd[slot];
    *entity = (entity_state){.id = entity->id ? entity->id + CROWD_MAX : slot + 1,
                             .kind = rng_below(&ends->rng, KIND_COUNT)};
    records_randomize(&entity_schemas[entity->kind], entity, 100, &ends->rng);
}

static pair *pair_create(uint64_t seed, int crowd_count, size_t size_limit) {
    pair *ends = NEW(pair);
    ends->rng.state = seed;
    ends->tick =
        (1 << 16) - 100; /* The low bits, which are all that a delta has, soon come round. */
    ends->crowd_count = crowd_count;
    ends->size_limit = size_limit;
    for (int i = 0; i < crowd_count; i++)
        replace_entity(ends, i);
    return ends;
}

static void pair_destroy(pair *ends) {
    snapshot_history_free(&ends->sent);
    snapshot_history_free(&ends->received);
    parsed_snapshot_free(&ends->parsed);
    free(ends);
}

static void stir_world(pair *ends) {
    rng *rng = &ends->rng;
    records_randomize(&match_schema, &ends->head.match, 5, rng);
    records_randomize(&own_schema, &ends->head.own, 20, rng);
    records_randomize(&standing_schema, &ends->head.standings[rng_below(rng, STANDINGS_MAX)], 50,
                      rng);
    for (int i = 0; i < ends->crowd_count; i++) {
        if (rng_percent(rng, 2))
            replace_entity(ends, i);
        else if (rng_percent(rng, 40))
            records_randomize(&entity_schemas[ends->crowd[i].kind], &ends->crowd[i], 30, rng);
    }
}

static void put_news(pair *ends, snapshot_builder *builder, datagram *out) {
    for (int i = 0; i < NEWS_COUNT; i++) {
        volley volley = {.id = 1, .speed = 1, .count = 1, .life = 1};
        event event = {0};
        records_randomize(&volley_schema, &volley, 70, &ends->rng);
        records_randomize(&event_schema, &event, 70, &ends->rng);
        if (snapshot_put_volley(&builder->writer, &volley))
            out->volleys[out->volley_count++] = volley;
        if (event_is_valid(&event) && snapshot_put_event(&builder->writer, &event))
            out->events[out->event_count++] = event;
    }
    out->named = snapshot_put_name(&builder->writer, &ada);
}

static void send_snapshot(pair *ends, datagram *out) {
    ends->tick += TICKS_PER_SNAPSHOT;
    const snapshot *baseline = snapshot_find(&ends->sent, ends->acknowledged);
    if (!baseline || ends->tick - baseline->tick > SNAPSHOT_BASE_AGE_MAX)
        baseline = &snapshot_blank;
    snapshot *frame = snapshot_recycle(&ends->sent, baseline);
    frame->tick = ends->tick;
    frame->head = ends->head;

    delta_kind fates[SNAPSHOT_ENTITIES_MAX];
    bool known[CROWD_MAX] = {0};
    for (int i = 0; i < baseline->entities.count; i++) {
        const entity_state *then = &baseline->entities.items[i];
        int slot = (then->id - 1) % CROWD_MAX;
        known[slot] = ends->crowd[slot].id == then->id;
        fates[i] = !known[slot]                                         ? DELTA_REMOVED
                   : !entity_states_are_equal(then, &ends->crowd[slot]) ? DELTA_STALE
                                                                        : DELTA_UNCHANGED;
    }
    *out = (datagram){
        .tick = ends->tick,
        .head = ends->head,
        .ack = {ends->tick + 3, ends->tick + 1, rng_range(&ends->rng, -SLACK_MAX, SLACK_MAX)}};
    snapshot_builder builder;
    snapshot_builder_begin(&builder, ends->size_limit, frame, baseline, fates, out->ack);
    for (int i = baseline->entities.count; i-- > 0;)
        if (fates[i] == DELTA_STALE)
            snapshot_builder_put_change(
                &builder, i, &ends->crowd[(baseline->entities.items[i].id - 1) % CROWD_MAX]);
    for (int slot = 0; slot < ends->crowd_count; slot++)
        if (!known[slot])
            snapshot_builder_put_entity(&builder, &ends->crowd[slot]);
    put_news(ends, &builder, out);
    out->size = snapshot_builder_end(&builder);
    assert_true(out->size <= ends->size_limit);
    memcpy(out->data, builder.writer.buffer, out->size);
    out->partial = builder.writer.partial;
    out->checksum = snapshot_checksum(frame);
    for (; out->entity_count < frame->entities.count; out->entity_count++)
        out->entities[out->entity_count] =
            ends->crowd[(frame->entities.items[out->entity_count].id - 1) % CROWD_MAX];
}

static void assert_read_as_sent(const parsed_snapshot *parsed, const datagram *sent) {
    assert_int_equal(parsed->frame->tick, sent->tick);
    assert_memory_equal(&parsed->frame->head, &sent->head, sizeof sent->head);
    assert_memory_equal(&parsed->ack, &sent->ack, sizeof sent->ack);
    assert_int_equal(parsed->partial, sent->partial);
    assert_int_equal(parsed->frame->entities.count, sent->entity_count);
    for (int i = 0; i < sent->entity_count; i++) {
        bool differs =
            !entity_states_are_equal(&parsed->frame->entities.items[i], &sent->entities[i]);
        assert_int_equal(parsed->stale[i], differs);
    }
    assert_int_equal(parsed->volleys.count, sent->volley_count);
    assert_memory_equal(parsed->volleys.items, sent->volleys,
                        (size_t)sent->volley_count * sizeof(volley));
    assert_int_equal(parsed->events.count, sent->event_count);
    assert_memory_equal(parsed->events.items, sent->events,
                        (size_t)sent->event_count * sizeof(event));
    assert_int_equal(parsed->names.count, sent->named);
    assert_memory_equal(parsed->names.items, &ada, sent->named * sizeof ada);
}

static snapshot_result read_bytes(pair *ends, const uint8_t *data, size_t size) {
    const snapshot *newest = snapshot_find(&ends->received, ends->newest);
    uint32_t before = newest ? snapshot_checksum(newest) : 0;
    snapshot_result result =
        snapshot_read(&ends->received, ends->newest, data, size, &ends->parsed);
    assert_int_equal(newest ? snapshot_checksum(newest) : 0, before);
    if (result == SNAPSHOT_READ)
        ends->newest = ends->parsed.frame->tick;
    return result;
}

static bool deliver(pair *ends, const datagram *sent) {
    bool is_new = sent->tick > ends->newest;
    snapshot_result result = read_bytes(ends, sent->data, sent->size);
    assert_int_equal(result, is_new ? SNAPSHOT_READ : SNAPSHOT_OUTDATED);
    if (is_new)
        assert_read_as_sent(&ends->parsed, sent);
    return is_new;
}

/* Each turn delivers some of the last `delay` datagrams, in any order. Returns how many were new.
 */
static int play(pair *ends, int turns, int loss_percent, int delay) {
    static datagram in_flight[IN_FLIGHT_MAX];
    int32_t acknowledgements[IN_FLIGHT_MAX] = {0};
    int read = 0;
    for (int turn = 0; turn < turns; turn++) {
        stir_world(ends);
        send_snapshot(ends, &in_flight[turn % delay]);
        int live = int_min(turn + 1, delay);
        for (int copy = 0; copy < 2; copy++)
            if (!rng_percent(&ends->rng, loss_percent))
                read += deliver(ends, &in_flight[rng_below(&ends->rng, live)]);
        acknowledgements[turn % delay] = ends->newest;
        if (!rng_percent(&ends->rng, loss_percent))
            ends->acknowledged =
                int_max(ends->acknowledged, acknowledgements[rng_below(&ends->rng, live)]);
    }
    return read;
}

TEST(every_new_snapshot_reads_as_sent_whatever_the_link_does) {
    const struct {
        int crowd, size_limit, loss_percent, delay, least_read;
    } links[] = {
        {20, SNAPSHOT_SIZE_MAX, 0, 1, 600},   {20, SNAPSHOT_SIZE_MAX, 30, 6, 200},
        {60, SNAPSHOT_SIZE_MIN, 50, 12, 100}, {20, SNAPSHOT_SIZE_MAX, 10, IN_FLIGHT_MAX, 50},
        {20, SNAPSHOT_SIZE_MAX, 95, 3, 20},   {CROWD_MAX, SNAPSHOT_SIZE_MAX, 20, 4, 250},
    };
    for (int i = 0; i < COUNT_OF(links); i++) {
        pair *ends = pair_create((uint64_t)i, links[i].crowd, (size_t)links[i].size_limit);
        assert_between(play(ends, 600, links[i].loss_percent, links[i].delay), links[i].least_read,
                       600);
        pair_destroy(ends);
    }
}

static void fill_with_a_still_crowd(pair *ends, datagram *last) {
    for (int turn = 0; turn < 60; turn++) {
        send_snapshot(ends, last);
        deliver(ends, last);
        ends->acknowledged = ends->newest;
    }
}

TEST(a_crowd_arrives_over_several_snapshots_up_to_the_limit_and_then_costs_two_bits_each) {
    static datagram last;
    pair *ends = pair_create(1, CROWD_MAX, SNAPSHOT_SIZE_MAX);
    fill_with_a_still_crowd(ends, &last);
    assert_int_equal(ends->parsed.frame->entities.count, SNAPSHOT_ENTITIES_MAX);
    assert_true(ends->parsed.partial);
    assert_between(last.size, SNAPSHOT_ENTITIES_MAX / 4.0, SNAPSHOT_ENTITIES_MAX / 4.0 + 220);
    pair_destroy(ends);
}

/* read_bytes checks the newest frame after each. */
TEST(a_damaged_datagram_is_refused_or_harmless_and_spares_the_newest_frame) {
    static datagram sent, damaged;
    int refused = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        pair *ends = pair_create(seed, 8, SNAPSHOT_SIZE_MAX);
        play(ends, 80, 0, seed % 2 ? 2 : IN_FLIGHT_MAX); /* The long delay fills the history. */
        int32_t newest = ends->newest;
        send_snapshot(ends, &sent);
        for (size_t size = 0; size < sent.size; size++)
            assert_int_equal(read_bytes(ends, sent.data, size), SNAPSHOT_CORRUPT);
        for (size_t bit = 0; bit < sent.size * 8; bit++) {
            memcpy(damaged.data, sent.data, sent.size);
            damaged.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
            if (read_bytes(ends, damaged.data, sent.size) != SNAPSHOT_READ) {
                refused++;
                continue;
            }
            assert_int_equal(snapshot_checksum(ends->parsed.frame), sent.checksum);
            ((snapshot *)ends->parsed.frame)->tick = 0; /* Forget it, to try the next bit. */
            ends->newest = newest;
        }
        ends->acknowledged = newest;
        send_snapshot(ends, &sent);
        assert_true(deliver(ends, &sent));
        pair_destroy(ends);
    }
    assert_true(refused > 5000);
}

/* From one limit to the other, no number has a short form. */
static void set_to_limit(const schema *table, void *record, bool highest) {
    for (const field *row = table->fields; row < table->fields + table->count; row++)
        *(int32_t *)((char *)record + row->offset) = highest ? row->high : row->low;
}

static void set_head_to_limit(snapshot_head *head, bool highest) {
    set_to_limit(&match_schema, &head->match, highest);
    set_to_limit(&own_schema, &head->own, highest);
    for (int i = 0; i < STANDINGS_MAX; i++)
        set_to_limit(&standing_schema, &head->standings[i], highest);
}

TEST(the_dearest_head_and_every_fate_fit_the_smallest_datagram_with_room_for_an_entity) {
    static entity_state crowd[SNAPSHOT_ENTITIES_MAX];
    static const delta_kind all_gone[SNAPSHOT_ENTITIES_MAX];
    snapshot baseline = {.tick = 1000, .entities = {crowd, .count = SNAPSHOT_ENTITIES_MAX}},
             frame = {.tick = 1002};
    set_head_to_limit(&baseline.head, false);
    set_head_to_limit(&frame.head, true);
    entity_state added = {.id = ID_MAX};
    set_to_limit(&entity_schemas[KIND_CHARACTER], &added, true);

    snapshot_builder builder;
    snapshot_builder_begin(&builder, SNAPSHOT_SIZE_MIN, &frame, &baseline, all_gone,
                           (input_ack){TICK_MAX, TICK_MAX, SLACK_MAX});
    assert_true(snapshot_builder_put_entity(&builder, &added));
    assert_true(snapshot_builder_end(&builder) <= SNAPSHOT_SIZE_MIN);
    free(frame.entities.items);
}

TEST(the_dearest_change_of_each_kind_can_be_coded) {
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        entity_state before = {.kind = kind}, now = before;
        set_to_limit(&entity_schemas[kind], &before, false);
        set_to_limit(&entity_schemas[kind], &now, true);
        coded_change change = snapshot_code_change(&now, &before, 0);
        bit_reader in = bits_reader(change.bytes, sizeof change.bytes);
        assert_int_equal(bits_read(&in, 3), 0); /* No time has passed. */
        schema_read(&in, &entity_schemas[kind], &before);
        assert_int_equal(in.position, change.bit_count);
        assert_memory_equal(&before, &now, sizeof now);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_new_snapshot_reads_as_sent_whatever_the_link_does),
        cmocka_unit_test(
            a_crowd_arrives_over_several_snapshots_up_to_the_limit_and_then_costs_two_bits_each),
        cmocka_unit_test(a_damaged_datagram_is_refused_or_harmless_and_spares_the_newest_frame),
        cmocka_unit_test(
            the_dearest_head_and_every_fate_fit_the_smallest_datagram_with_room_for_an_entity),
        cmocka_unit_test(the_dearest_change_of_each_kind_can_be_coded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
