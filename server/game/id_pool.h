/* Ids for the slots of a fixed pool. An id is a serial number whose low bits are its slot, so a
 * stale id names nothing, and ids given out together are close, which makes them cheap to send. */
#ifndef SERVER_GAME_ID_POOL_H
#define SERVER_GAME_ID_POOL_H

#include "common/game/input.h"

typedef struct id_pool {
    int32_t *ids;    /* By slot: the last id that it had. */
    int32_t *places; /* By slot: where that id is in `live`, from 1; 0 if it is free. */
    int32_t *live;
    int capacity, count;
    int32_t last_id;
} id_pool;

/* The capacity is rounded up to a power of two. Ids start after `last_id`. */
id_pool id_pool_create(int capacity, int32_t last_id);
void id_pool_free(id_pool *pool);

/* 0 if the pool is full. */
int32_t id_pool_take(id_pool *pool);
/* The last of `live` takes its place. */
void id_pool_release(id_pool *pool, int32_t id);

static inline int id_pool_slot(const id_pool *pool, int32_t id) {
    return id & (pool->capacity - 1);
}
/* Whether its slot has not been given out since, though it may have been released. */
static inline bool id_pool_remembers(const id_pool *pool, int32_t id) {
    return id != 0 && pool->ids[id_pool_slot(pool, id)] == id;
}
static inline bool id_pool_has(const id_pool *pool, int32_t id) {
    return id_pool_remembers(pool, id) && pool->places[id_pool_slot(pool, id)] != 0;
}

#endif
