/* One client's snapshots: what it has been sent, what it has acknowledged, and what it gets next.
 */
#ifndef SERVER_SYNC_VIEWER_H
#define SERVER_SYNC_VIEWER_H

#include "server/sync/known_ids.h"
#include "server/sync/sent_snapshots.h"
#include "server/sync/state_history.h"

typedef struct viewer {
    entity_id character; /* 0 for a spectator, who looks */
    entity_id watched;   /* at this character or, failing that, */
    vec2 camera;         /* here. */
    cell reach;          /* What a spectator asks to see each way. */
    bool watches_killer; /* While it is dead, a player then has `watched` too. */
    int32_t died_tick;   /* 0 while it lives. */
    entity_id killer;

    int32_t heard_tick; /* It has had its chance of the events up to this. */
    int32_t sent_tick;
    known_ids volleys, names;
    bool behind;    /* Not everything fitted in the last snapshot. */
    uint8_t *waits; /* By slot: the snapshots in a row that an entity has not fitted in. */
    sent_snapshots sent;
} viewer;

/* What all the viewers of a world share. The first two are up to date. */
typedef struct viewer_sources {
    const world_index *index;
    const state_history *history;
    struct snapshot_plan *plan;
} viewer_sources;

viewer *viewer_create(const world *world, entity_id player);
void viewer_destroy(viewer *viewer);

/* False if it is no news, or that tick was never sent. */
bool viewer_acknowledge(viewer *viewer, int32_t tick);

/* Leaves the snapshot in the writer's buffer, and returns its size. */
size_t viewer_write(viewer *viewer, const viewer_sources *from, input_receipt receipt,
                    size_t size_limit, snapshot_writer *writer);

#endif
