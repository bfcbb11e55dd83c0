#include "server/sync/change_cache.h"

void change_cache_refresh(change_cache *cache, const state_history *history) {
    if (cache->tick == history->tick)
        return;
    cache->tick = history->tick;
    cache->changes.count = 0;
    LIST_RESERVE(cache->firsts, history->rows.count);
    memset(cache->firsts.items, 0, sizeof *cache->firsts.items * (size_t)history->rows.count);
}

void change_cache_free(change_cache *cache) {
    free(cache->firsts.items);
    free(cache->changes.items);
}

const coded_change *change_cache_add(change_cache *cache, const state_history *history,
                                     const entity_digest *entity, int32_t from_tick) {
    int32_t *first = &cache->firsts.items[entity->row];
    coded_change change = snapshot_code_change(state_history_at(history, entity, entity->tick),
                                               state_history_at(history, entity, from_tick),
                                               entity->tick - from_tick);
    LIST_PUSH(cache->changes, (cached_change){from_tick, *first, change});
    *first = cache->changes.count;
    return &cache->changes.items[*first - 1].change;
}
