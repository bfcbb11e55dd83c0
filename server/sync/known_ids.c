#include "server/sync/known_ids.h"

known_ids known_ids_create(const id_pool *pool) {
    return (known_ids){pool, NEW_ARRAY(uint64_t, pool->capacity / 64), pool->last_id};
}

void known_ids_free(known_ids *known) {
    free(known->bits);
}

void known_ids_refresh(known_ids *known) {
    const id_pool *pool = known->pool;
    int passed = int_min((pool->last_id - known->last_id) & ID_MAX, pool->capacity);
    for (int slot = id_pool_slot(pool, known->last_id + 1); passed > 0;) {
        int run = int_min(passed, 64 - slot % 64);
        known->bits[slot / 64] &= ~(UINT64_MAX >> (64 - run) << slot % 64);
        slot = id_pool_slot(pool, slot + run);
        passed -= run;
    }
    known->last_id = pool->last_id;
}

void known_ids_add(known_ids *known, int32_t id) {
    int slot = id_pool_slot(known->pool, id);
    if (id_pool_remembers(known->pool, id))
        known->bits[slot / 64] |= (uint64_t)1 << slot % 64;
}
