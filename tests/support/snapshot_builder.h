/* Writes snapshots from whole states, and keeps each as the reader should decode it. */
#ifndef TESTS_SUPPORT_SNAPSHOT_BUILDER_H
#define TESTS_SUPPORT_SNAPSHOT_BUILDER_H

#include "common/net/snapshot_codec.h"

typedef struct snapshot_builder {
    snapshot_writer writer;
    snapshot *frame;
    int32_t age;                      /* Of its baseline. */
    int place[SNAPSHOT_ENTITIES_MAX]; /* Of each of the baseline's entities, in `frame`. */
} snapshot_builder;

/* `frame` has its tick and head. It gains entities as they are written. */
void snapshot_builder_begin(snapshot_builder *builder, size_t size_limit, snapshot *frame,
                            const snapshot *baseline, const delta_kind *fates, input_ack ack);
bool snapshot_builder_put_change(snapshot_builder *builder, int baseline_index,
                                 const entity_state *entity);
bool snapshot_builder_put_entity(snapshot_builder *builder, const entity_state *entity);
size_t snapshot_builder_end(snapshot_builder *builder);

#endif
