#include "tests/support/snapshot_builder.h"

static snapshot_head_ref moment_of(const snapshot *frame) {
    return (snapshot_head_ref){frame->tick, &frame->head, &frame->head.own};
}

void snapshot_builder_begin(snapshot_builder *builder, size_t size_limit, snapshot *frame,
                            const snapshot *baseline, const delta_kind *fates, input_ack ack) {
    snapshot_begin(&builder->writer, size_limit, moment_of(frame), moment_of(baseline), fates,
                   baseline->entities.count, ack);
    builder->frame = frame;
    builder->age = frame->tick - baseline->tick;
    frame->entities.count = 0;
    for (int i = 0; i < baseline->entities.count; i++) {
        builder->place[i] = frame->entities.count;
        if (fates[i] != DELTA_REMOVED)
            LIST_PUSH(frame->entities, baseline->entities.items[i]);
    }
}

bool snapshot_builder_put_change(snapshot_builder *builder, int baseline_index,
                                 const entity_state *entity) {
    entity_state *known = &builder->frame->entities.items[builder->place[baseline_index]];
    coded_change change = snapshot_code_change(entity, known, builder->age);
    bool fits = snapshot_put_change(&builder->writer, baseline_index, &change);
    if (fits)
        *known = *entity;
    return fits;
}

bool snapshot_builder_put_entity(snapshot_builder *builder, const entity_state *entity) {
    bool fits = snapshot_put_entity(&builder->writer, entity);
    if (fits)
        LIST_PUSH(builder->frame->entities, *entity);
    return fits;
}

size_t snapshot_builder_end(snapshot_builder *builder) {
    return snapshot_end(&builder->writer, snapshot_checksum(builder->frame));
}
