#include "server/game/world_image.h"

#include <assert.h>
#include <string.h>

#include "server/game/collision.h"

/* One walk over the world serves both ways, so that the two cannot disagree. */
typedef struct tape {
    world_image *writing; /* Or NULL, and then */
    const uint8_t *reading;
} tape;

static void pass(tape *run, void *data, size_t size) {
    if (run->writing) {
        LIST_RESERVE(*run->writing, run->writing->count + (int)size);
        memcpy(run->writing->items + run->writing->count, data, size);
        run->writing->count += (int)size;
    } else {
        memcpy(data, run->reading, size);
        run->reading += size;
    }
}

#define PASS(run, array, count) pass(run, array, sizeof *(array) * (size_t)(count))

static void pass_ids(tape *run, const id_pool *pool) {
    PASS(run, pool->ids, pool->capacity);
    PASS(run, pool->places, pool->capacity);
    PASS(run, pool->live, pool->count);
}

static void pass_entities(tape *run, const world *world) {
    pass_ids(run, &world->entity_ids);
    for (int i = 0; i < world_entity_count(world); i++) {
        entity *self = world_entity(world, i);
        PASS(run, self, 1);
        for (int32_t back = 0; back < self->trail_ticks; back++)
            PASS(run, world_trail(world, self, world->tick - back), 1);
    }
}

/* A step begins by searching the grid of the step before. */
static void pass_colliders(tape *run, const world *world) {
    const grid *grid = &world->collider_grid;
    PASS(run, world->colliders, grid->count);
    PASS(run, grid->sorted, grid->count);
    PASS(run, grid->starts, grid->columns * grid->rows + 1);
}

static void pass_arrays(tape *run, const world *world) {
    pass_entities(run, world);
    pass_colliders(run, world);
    pass_ids(run, &world->volley_ids);
    for (int i = 0; i < world->volley_ids.count; i++)
        PASS(run, world_volley(world, world->volley_ids.live[i]), 1);
    PASS(run, world->projectiles, world->projectile_count);
    PASS(run, world->ranking, world->match.players);
    PASS(run, world->spots, world->spot_count);
}

void world_image_take(world_image *image, const world *game) {
    tape run = {.writing = image};
    world head = *game;
    image->count = 0;
    PASS(&run, &head, 1);
    pass_arrays(&run, game);
}

static bool has_same_pools(const world *saved, const world *world) {
    return saved->entity_ids.capacity == world->entity_ids.capacity &&
           saved->max_props == world->max_props && saved->max_players == world->max_players &&
           saved->max_projectiles == world->max_projectiles &&

           saved->collider_grid.columns == world->collider_grid.columns &&
           saved->collider_grid.rows == world->collider_grid.rows;
}

static id_pool with_counts_of(id_pool pool, const id_pool *saved) {
    pool.count = saved->count;
    pool.last_id = saved->last_id;
    return pool;
}

void world_image_restore(const world_image *image, world *game) {

    tape run = {.reading = image->items};
    world saved;
    PASS(&run, &saved, 1);
    assert(has_same_pools(&saved, game));
    game->collider_grid.count = saved.collider_grid.count;
    saved.collider_grid = game->collider_grid;
    saved.entity_ids = with_counts_of(game->entity_ids, &saved.entity_ids);
    saved.volley_ids = with_counts_of(game->volley_ids, &saved.volley_ids);
    saved.terrain = game->terrain;
    saved.finder = game->finder;
    saved.own_finder = game->own_finder;
    saved.entities = game->entities;
    saved.trails = game->trails;
    saved.ranking = game->ranking;
    saved.volleys = game->volleys;
    saved.projectiles = game->projectiles;
    saved.colliders = game->colliders;
    saved.spots = game->spots;
    saved.events = game->events;
    saved.event_count = 0;
    *game = saved;
    pass_arrays(&run, game);
}
