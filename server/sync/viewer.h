/* One client as the snapshots know it: where it looks, what it was sent, and what it acknowledged.
 *
 * No snapshot is ever sent again. Each is a delta against the newest one that the client has
 * acknowledged, and the client counts as knowing only what was in snapshots that it acknowledged.
 * So whatever a lost snapshot held is still new when the next is planned, and loss needs no code
 * of its own. An acknowledgement names its snapshot by tick alone. That is enough because ticks are
 * never reused: each round starts from the tick at which the last one stopped, so a late
 * acknowledgement from an earlier round is older than anything that this viewer has sent. */
#ifndef SERVER_SYNC_VIEWER_H
#define SERVER_SYNC_VIEWER_H

#include "server/game/world.h"
#include "server/sync/known_cells.h"
#include "server/sync/known_ids.h"
#include "server/sync/sent_snapshots.h"

enum { VIEWER_SKIP_COUNTS = 1024 };

typedef struct viewer {
    entity_id character; /* It is 0 for a spectator. */
    entity_id watched;   /* The view follows this character, if it is not 0. */
    vec2 camera;         /* A spectator who follows nobody looks here. */
    cell reach;          /* How many cells a spectator asks to see each way. */
    bool watches_killer; /* While the player is dead, `watched` is its killer. */
    bool is_exact;       /* It is told of every move, even a distant one in a crowd. */
    int32_t died_tick;   /* It is 0 while the player lives. */
    entity_id killer;

    int32_t acked_tick; /* Events up to this tick are not offered again. */
    int32_t sent_tick;
    known_ids names;
    known_cells cells;
    bool behind; /* Not everything fitted in the last snapshot. */
    sent_snapshots sent;
    /* How many snapshots in a row had no room for an entity. Slots share these, which at worst
     * sends one a little early or late. */
    uint8_t skipped[VIEWER_SKIP_COUNTS];
} viewer;

viewer *viewer_create(const world *world, entity_id player);
void viewer_destroy(viewer *viewer);

/* Returns false if that tick is no newer than the last acknowledged, or was never sent. */
bool viewer_acknowledge(viewer *viewer, int32_t tick);

#endif
