/* The world, described and indexed once a snapshot, so that each viewer pays only for what is near
 * it. */
#ifndef SERVER_SYNC_WORLD_INDEX_H
#define SERVER_SYNC_WORLD_INDEX_H

#include "common/ai/view.h"
#include "common/net/snapshot.h"
#include "server/game/world.h"

enum {
    EVENT_AGE_MAX = TICK_HZ / 2, /* Older ones are no longer worth showing. */
    HEADLINES_MAX = 4,
};

typedef struct world_index {
    const world *world;
    snapshot_head head;    /* With `own` blank. */
    entity_state *states;  /* By slot. */
    int figures;           /* Characters and enemies. */
    grid entities;         /* Of slots. */
    grid shots;            /* Of indices in the world's projectiles. */
    int32_t *shot_volleys; /* Of each of those, in the grid's sorted order. */
    int volley_span;       /* How many ids have been given out since the oldest of them. */
    grid events;           /* Of numbers, counted from `first_event`. */
    int64_t first_event;
    int older_events[EVENT_AGE_MAX];       /* How many of them are at least so many ticks old. */
    const event *headlines[HEADLINES_MAX]; /* The latest events that concern everyone. */
    int headline_count;
} world_index;

world_index world_index_create(const world *world);
void world_index_free(world_index *index);

/* Call straight after a step. It is then good until the world next changes. */
void world_index_update(world_index *index);

/* NULL if it has gone. */
static inline const entity_state *world_index_find(const world_index *index, entity_id id) {
    const id_pool *ids = &index->world->entity_ids;
    return id_pool_has(ids, id) ? &index->states[id_pool_slot(ids, id)] : NULL;
}

/* Fills in what a bot of the server's own sees, which is what a client would be sent. */
void world_index_view(const world_index *index, const entity *player, view *view);

#endif
