/* Ids for the slots of a fixed pool. An id is a serial number whose low bits are its slot, so a
 * stale id names nothing, and ids given out together are close, which makes them cheap to send.
 *
 * Clients, old events and sent snapshots all keep ids of things that have gone, and none of them is
 * told so. That is safe because the serial number only rises: a slot is soon reused, but under a
 * different id. The numbers wrap at ID_MAX, over a billion ids later, long after every such record
 * has expired, and the pool skips any whose slot is still in use. */
#ifndef SERVER_GAME_ID_POOL_H
#define SERVER_GAME_ID_POOL_H

#include "common/game/input.h"

typedef struct id_pool {
    int32_t *ids;    /* By slot: the last id that it had. */
    int32_t *places; /* By slot: where that id is in `live`, from 1; 0 if it is free. */
    int32_t *live;
    int capacity, count;
    int32_t last_id; /* The next id is the first after this one whose slot is free. */
} id_pool;

/* The power of two that a pool rounds this capacity up to. */
int id_pool_round_capacity(int capacity);
id_pool id_pool_create(int capacity);
void id_pool_free(id_pool *pool);

/* Returns a new id, or 0 if the pool is full. */
int32_t id_pool_take(id_pool *pool);
/* The last id in `live` moves into the place of the one that is released. */
void id_pool_release(id_pool *pool, int32_t id);

static inline int id_pool_slot(const id_pool *pool, int32_t id) {
    return id & (pool->capacity - 1);
}
/* Whether the id's slot has not been given out since, though the id may have been released. */
static inline bool id_pool_remembers(const id_pool *pool, int32_t id) {
    return id != 0 && pool->ids[id_pool_slot(pool, id)] == id;
}
static inline bool id_pool_has(const id_pool *pool, int32_t id) {
    return id_pool_remembers(pool, id) && pool->places[id_pool_slot(pool, id)] != 0;
}

#endif
