/* Writes a viewer's next snapshot: as much of its plan as fits in one datagram. */
#ifndef SERVER_SYNC_SNAPSHOT_WRITE_H
#define SERVER_SYNC_SNAPSHOT_WRITE_H

#include "server/sync/snapshot_plan.h"

/* What all the viewers of a world share. The index, the history and the log must be up to date. */
typedef struct viewer_sources {
    const world_index *index;
    state_history *history; /* Writing a snapshot fills its cache of coded deltas. */
    const cell_log *cells;
    snapshot_plan *plan; /* This is scratch memory. */
} viewer_sources;

/* Leaves the snapshot in the writer's buffer, and returns its size. */
size_t viewer_write(viewer *viewer, const viewer_sources *from, input_ack ack, size_t size_limit,
                    snapshot_writer *writer);

#endif
