#include "server/game/id_pool.h"

#include <assert.h>

int id_pool_round_capacity(int capacity) {
    int size = 64;
    while (size < capacity)
        size *= 2;
    return size;
}

id_pool id_pool_create(int capacity) {
    int size = id_pool_round_capacity(capacity);
    return (id_pool){.ids = NEW_ARRAY(int32_t, size),
                     .places = NEW_ARRAY(int32_t, size),
                     .live = NEW_ARRAY(int32_t, size),
                     .capacity = size};
}

void id_pool_free(id_pool *pool) {
    free(pool->ids);
    free(pool->places);
    free(pool->live);
}

int32_t id_pool_take(id_pool *pool) {
    if (pool->count == pool->capacity)
        return 0;
    int slot;
    do {
        pool->last_id = pool->last_id % ID_MAX + 1;
        slot = id_pool_slot(pool, pool->last_id);
    } while (pool->places[slot]);
    pool->ids[slot] = pool->live[pool->count] = pool->last_id;
    pool->places[slot] = ++pool->count;
    return pool->last_id;
}

void id_pool_release(id_pool *pool, int32_t id) {
    assert(id_pool_has(pool, id));
    int32_t place = pool->places[id_pool_slot(pool, id)], moved = pool->live[--pool->count];
    pool->live[place - 1] = moved;
    pool->places[id_pool_slot(pool, moved)] = place;
    pool->places[id_pool_slot(pool, id)] = 0;
}
