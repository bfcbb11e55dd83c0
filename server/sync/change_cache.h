/* The changes that one thread has coded in this tick. Neighbours see the same entities, and have
 * acknowledged much the same ticks, so each change is coded once and copied to many. */
#ifndef SERVER_SYNC_CHANGE_CACHE_H
#define SERVER_SYNC_CHANGE_CACHE_H

#include "server/sync/state_history.h"

typedef struct cached_change {
    int32_t from_tick;
    int32_t next; /* The index of another for the same entity, from 1; or 0. */
    coded_change change;
} cached_change;

/* All zero is an empty cache. It serves one history. */
typedef struct change_cache {
    int32_t tick;
    LIST(int32_t) firsts; /* For each row of the history, as `next`. */
    LIST(cached_change) changes;
} change_cache;

/* Call it before each snapshot. */
void change_cache_refresh(change_cache *cache, const state_history *history);
void change_cache_free(change_cache *cache);

const coded_change *change_cache_add(change_cache *cache, const state_history *history,
                                     const entity_digest *entity, int32_t from_tick);

/* The change to an entity's latest state from that of `from_tick`, which the history must still
 * have. It lasts until the next call. */
static inline const coded_change *change_cache_get(change_cache *cache,
                                                   const state_history *history,
                                                   const entity_digest *entity, int32_t from_tick) {
    for (int32_t next = cache->firsts.items[entity->row]; next;) {
        const cached_change *cached = &cache->changes.items[next - 1];
        if (cached->from_tick == from_tick)
            return &cached->change;
        next = cached->next;
    }
    return change_cache_add(cache, history, entity, from_tick);
}

#endif
