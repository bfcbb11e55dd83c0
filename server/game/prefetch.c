#include "server/game/prefetch.h"

#include "server/game/collision.h"

enum { CACHE_LINE = 64, ENTITIES_MAX = 256 }; /* More would only push each other out. */

static void fetch(const void *start, size_t size) {
    for (size_t offset = 0; offset < size; offset += CACHE_LINE)
        __builtin_prefetch((const char *)start + offset, 0, 2);
}

#define FETCH(array, count) fetch(array, sizeof *(array) * (size_t)(count))

static void fetch_id(const id_pool *pool, int32_t id) {
    FETCH(&pool->ids[id_pool_slot(pool, id)], 1);
    FETCH(&pool->places[id_pool_slot(pool, id)], 1);
}

void world_prefetch_head(const world *game) {
    fetch(game, offsetof(world, waves.formations));
    fetch(&game->search_budget, sizeof *game - offsetof(world, search_budget));
}

void world_prefetch(const world *game) {
    if (world_entity_count(game) > ENTITIES_MAX)
        return;
    const grid *points = &game->collider_grid;
    FETCH(game->entity_ids.live, game->entity_ids.count);
    FETCH(game->volley_ids.live, game->volley_ids.count);
    FETCH(game->projectiles, game->projectile_count + 1);
    FETCH(game->spots, game->spot_count);
    FETCH(game->ranking, 1);
    FETCH(world_event(game, game->event_count), 2);
    FETCH(game->colliders, points->count);
    FETCH(points->added, points->count);
    FETCH(points->sorted, points->count);
    FETCH(points->starts, points->columns * points->rows);
    fetch_id(&game->volley_ids, game->volley_ids.last_id + 1);
    FETCH(world_volley(game, game->volley_ids.last_id + 1), 2);
    for (int i = 0; i < world_entity_count(game); i++) {
        const entity *self = world_entity(game, i);
        fetch(self, offsetof(entity, way));
        fetch_id(&game->entity_ids, game->entity_ids.live[i]);
        FETCH(world_trail(game, self, game->tick + 1), 1);
    }
    for (int i = 0; i < int_min(game->volley_ids.count, ENTITIES_MAX); i++)
        FETCH(world_volley(game, game->volley_ids.live[i]), 1);
}
