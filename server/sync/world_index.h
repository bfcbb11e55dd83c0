/* The world, described and put in grids once a snapshot, so that each viewer pays only for what is
 * near it. Bots' views are built from it too, on a server and in training alike. */
#ifndef SERVER_SYNC_WORLD_INDEX_H
#define SERVER_SYNC_WORLD_INDEX_H

#include "common/ai/view.h"
#include "common/base/rate_limit.h"
#include "common/net/snapshot.h"
#include "server/game/world.h"

enum {
    EVENT_AGE_MAX = TICK_HZ / 2, /* Older events are no longer worth showing. */
    RECENT_EVENT_TICKS = 8,      /* Most clients have acknowledged all that are older. */
    GLOBAL_EVENTS_MAX = 4,
};

enum { FAR_DOWNED_MAX = 8 };

typedef struct world_index {
    const world *world;
    cell map_size;
    entity_state *states; /* These are indexed by slot. */
    int blip_count;       /* How many of the entities are characters or enemies. */
    /* The slots of the pieces that are known from afar, but for those that are one player's own. */
    int32_t far_pieces[FAR_PIECES_MAX];
    int far_piece_count;
    int32_t downed[FAR_DOWNED_MAX]; /* The slots of some who are downed, and in no squad. */
    int downed_count;
    /* By slot, the slot of a player's first own piece, or of a piece's next. -1 ends the chain. */
    int32_t *own_pieces;
    grid entities; /* Its items are the slots of all the rest that are on the map. */
    grid shots;    /* Its items are indices into the world's projectiles. */

    /* Only world_index_update fills in the rest. */
    snapshot_head head;         /* Its `own` is blank. */
    int32_t *shot_volleys;      /* The volley id of each shot, in the order of `shots.sorted`. */
    grid events, recent_events; /* Their items are events' numbers, counted from `first_event`. */
    int64_t first_event;
    int older_events[EVENT_AGE_MAX]; /* How many events are at least so many ticks old. */
    int64_t events_seen;
    /* The numbers of the latest events that everyone is told of, newest first. */
    int64_t global_events[GLOBAL_EVENTS_MAX];
    int global_event_count;
    rate_limit kills_told, others_told;
    int64_t *last_kills; /* By slot, the number of the last kill by whoever had it. */
} world_index;

world_index world_index_create(const world *world);
void world_index_free(world_index *index);

/* Call it straight after a step. The index is then good until the world next changes. */
void world_index_update(world_index *index);

/* Does only as much as a brain's view needs, which leaves out the standings. One index may serve
 * any worlds in turn in this way, and may begin as all zero. */
void world_index_update_for_views(world_index *index, const world *world);

/* Returns NULL if the entity has gone. */
static inline const entity_state *world_index_find(const world_index *index, entity_id id) {
    const id_pool *ids = &index->world->entity_ids;
    return id_pool_has(ids, id) ? &index->states[id_pool_slot(ids, id)] : NULL;
}

enum { FAR_ENTITIES_MAX = FAR_PIECES_MAX + 32 };
/* Lists the slots of what this player, or with 0 a spectator, knows of wherever it is: pieces, and
 * the rest of its squad. Returns how many. */
int world_index_find_far(const world_index *index, entity_id player, int32_t team,
                         int32_t slots[FAR_ENTITIES_MAX]);

/* Fills in what a bot sees, which is what a client in its place would be sent. */
void world_index_view(const world_index *index, const entity *player, view *view);

/* Fills in a view of the whole world, with no standings, and leaves its `own` to the caller. It
 * needs no index, and is for observation_encode, which applies the rule of visibility itself. */
void world_view_everything(const world *world, view *view);

#endif
