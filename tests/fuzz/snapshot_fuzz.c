/* No datagram harms the newest snapshot, or gets a number that is out of range accepted. */
#include "common/net/snapshot_codec.h"
#include "tests/support/fuzz.h"
#include "tests/support/records.h"
#include "tests/support/snapshot_builder.h"

enum { FIRST_TICK = 10, CROWD = 8 };

static bytes write_valid(snapshot *frame, const snapshot *baseline) {
    static const delta_kind fates[CROWD] = {DELTA_STALE, DELTA_UNCHANGED, DELTA_STALE};
    snapshot_builder builder;
    snapshot_builder_begin(&builder, SNAPSHOT_SIZE_MAX, frame, baseline, fates, (input_ack){0});
    if (baseline->tick)
        snapshot_builder_put_change(
            &builder, 0, &(entity_state){.id = frame->entities.items[0].id, .health = 5});
    for (int i = 0; i < CROWD; i++)
        snapshot_builder_put_entity(
            &builder, &(entity_state){.id = frame->tick * CROWD + i, .kind = i % KIND_COUNT});
    snapshot_put_volley(&builder.writer, &(volley){.id = 1, .speed = 1, .count = 1, .life = 1});
    snapshot_put_event(&builder.writer, &(event){.type = EVENT_KILL});
    snapshot_put_cell(&builder.writer, &(cell_change){1, 2, CELL_CRATE_BROKEN, TILE_KEPT});
    snapshot_put_name(&builder.writer, &(name_tag){1, .text = "ada"});
    return bytes_copy(builder.writer.buffer, snapshot_builder_end(&builder));
}

static void check_news(const parsed_snapshot *parsed) {
    const snapshot *frame = parsed->frame;
    assert(frame->tick > FIRST_TICK && frame->entities.count <= SNAPSHOT_ENTITIES_MAX);
    assert(records_in_range(&own_schema, &frame->head.own));
    for (int i = 0; i < frame->entities.count; i++)
        assert(records_in_range(&entity_schemas[frame->entities.items[i].kind],
                                &frame->entities.items[i]));
    for (int i = 0; i < parsed->volleys.count; i++)
        assert(records_in_range(&volley_schema, &parsed->volleys.items[i]));
    for (int i = 0; i < parsed->events.count; i++)
        assert(event_is_valid(&parsed->events.items[i]));
    for (int i = 0; i < parsed->names.count; i++)
        assert(fuzz_is_clean(parsed->names.items[i].text));
}

static void try_after(bytes first, const uint8_t *data, size_t size) {
    static snapshot_history history;
    parsed_snapshot parsed = {0};
    snapshot_read(&history, 0, first.data, first.size, &parsed);
    const snapshot *newest = parsed.frame;
    uint32_t before = snapshot_checksum(newest);
    if (snapshot_read(&history, FIRST_TICK, data, size, &parsed) == SNAPSHOT_READ)
        check_news(&parsed);
    assert(snapshot_checksum(newest) == before);
    parsed_snapshot_free(&parsed);
    snapshot_history_free(&history);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static snapshot frames[2] = {{.tick = FIRST_TICK}, {.tick = FIRST_TICK + 2}};
    static bytes first, second;
    if (!first.data) {
        first = write_valid(&frames[0], &snapshot_blank);
        second = write_valid(&frames[1], &frames[0]);
    }
    try_after(first, data, size);
    bytes mixed = fuzz_overlay(second, data, size);
    try_after(first, mixed.data, mixed.size);
    free(mixed.data);
    return 0;
}
