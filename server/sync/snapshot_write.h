/* Writes a viewer's next snapshot: as much of its plan as fits in one datagram. */
#ifndef SERVER_SYNC_SNAPSHOT_WRITE_H
#define SERVER_SYNC_SNAPSHOT_WRITE_H

#include "server/sync/snapshot_plan.h"

/* Leaves the snapshot in the writer's buffer, and returns its size. It changes only the viewer, the
 * plan and the writer, so threads that have their own of each may call it at once. */
size_t viewer_write(viewer *viewer, const viewer_sources *from, snapshot_plan *plan, input_ack ack,
                    size_t size_limit, snapshot_writer *writer);

/* A crowd's viewers do not fit in the cache. So fetch each a few turns before it is written, and a
 * little later what it points to. */
void viewer_prefetch(const viewer *viewer);
void viewer_prefetch_parts(const viewer *viewer, const world *world);

#endif
