#include "server/game/world_prefetch.h"

#include "server/game/collision.h"

enum { ENTITIES_MAX = 256 }; /* More would only push each other out. */

#define FETCH(array, count) memory_prefetch(array, sizeof *(array) * (size_t)(count))

static void fetch_id(const id_pool *pool, int32_t id) {
    FETCH(&pool->ids[id_pool_slot(pool, id)], 1);
    FETCH(&pool->places[id_pool_slot(pool, id)], 1);
}

/* The formations are large, and most modes have none. */
void world_prefetch_head(const world *world) {
    size_t rest = WORLD_STATE_OFFSET + sizeof world->formations;
    memory_prefetch(world, WORLD_STATE_OFFSET);
    memory_prefetch((const char *)world + rest, sizeof *world - rest);
}

/* This is a choice of the hottest memory, and not a list of the state: what it leaves out is merely
 * fetched later. */
void world_prefetch(const world *world) {
    if (world_entity_count(world) > ENTITIES_MAX)
        return;
    const grid *grid = &world->collider_grid;
    FETCH(world->entity_ids.live, world->entity_ids.count);
    FETCH(world->volley_ids.live, world->volley_ids.count);
    FETCH(world->projectiles, world->projectile_count + 1);
    FETCH(world->spots, world->spot_count);
    FETCH(world->damaged, int_min(world->damaged_count, ENTITIES_MAX));
    FETCH(world->cells.changes.items, int_min(world->cells.changes.count, ENTITIES_MAX));
    FETCH(world->ranking, 1);
    FETCH(world_event(world, world->event_count), 2);
    FETCH(world->colliders, grid->count);
    FETCH(grid->added, grid->count);
    FETCH(grid->sorted, grid->count);
    FETCH(grid->starts, grid->columns * grid->rows);
    fetch_id(&world->volley_ids, world->volley_ids.last_id + 1);
    FETCH(world_volley(world, world->volley_ids.last_id + 1), 2);
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *self = world_entity(world, i);
        memory_prefetch(self, offsetof(entity, route));
        fetch_id(&world->entity_ids, world->entity_ids.live[i]);
        FETCH(world_trail(world, self, world->tick + 1), 1);
    }
    for (int i = 0; i < int_min(world->volley_ids.count, ENTITIES_MAX); i++)
        FETCH(world_volley(world, world->volley_ids.live[i]), 1);
}
