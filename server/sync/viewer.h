/* One client's snapshots: what it has been sent, what it has acknowledged, and what it gets next.
 */
#ifndef SERVER_SYNC_VIEWER_H
#define SERVER_SYNC_VIEWER_H

#include "common/net/snapshot_codec.h"
#include "server/sync/known_ids.h"
#include "server/sync/panorama.h"

typedef LIST(int32_t) id_list;

typedef struct viewer {
    entity_id character; /* 0 for a spectator, who looks */
    entity_id watched;   /* at this character or, failing that, */
    vec2 camera;         /* here. */

    snapshot_history history;
    struct {
        id_list volleys, names;
    } news[SNAPSHOT_HISTORY]; /* What went with each frame of the history. */
    int32_t baseline_tick;
    int32_t heard_tick; /* It has had its chance of the events up to this. */
    int32_t sent_tick;
    known_ids volleys, names;
    uint8_t *waits; /* By slot: the snapshots in a row that an entity has not fitted in. */
} viewer;

viewer *viewer_create(const world *game, entity_id player);
void viewer_destroy(viewer *eyes);

/* Ignores a tick that was never sent. */
void viewer_acknowledge(viewer *eyes, int32_t tick);

/* Leaves the snapshot in the writer's buffer, and returns its size. */
struct agenda;
size_t viewer_write(viewer *eyes, const panorama *all, struct agenda *plan, input_receipt receipt,
                    size_t size_limit, snapshot_writer *writer);

#endif
