/* Writes snapshots from whole states, and keeps each as the reader should decode it. */
#ifndef TESTS_SUPPORT_SCRIBE_H
#define TESTS_SUPPORT_SCRIBE_H

#include "common/net/snapshot_codec.h"

typedef struct scribe {
    snapshot_writer writer;
    snapshot *frame;
    int place[SNAPSHOT_ENTITIES_MAX]; /* Of each of the baseline's entities, in `frame`. */
} scribe;

/* `frame` has its tick and head. It gains entities as they are written. */
void scribe_begin(scribe *pen, size_t size_limit, snapshot *frame, const snapshot *baseline,
                  const fate *fates, input_receipt receipt);
bool scribe_put_change(scribe *pen, int baseline_index, const entity_state *entity);
bool scribe_put_entity(scribe *pen, const entity_state *entity);
size_t scribe_end(scribe *pen);

#endif
