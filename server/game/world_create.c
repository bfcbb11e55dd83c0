/* Making a world, ready for its first round, and freeing it. */
#include <assert.h>

#include "server/game/collision.h"
#include "server/game/pickups.h"
#include "server/game/roster.h"
#include "server/game/round.h"

enum { SPARE_PROPS = 128, SHOTS_A_PLAYER = 32, ENEMY_VOLLEYS = 1024, ENEMY_SHOTS = 8192 };

static void create_entity_pool(world *world, const world_def *def) {
    int characters = def->max_players + def->npcs;
    int props = def->max_players * BOOSTERS_MAX + pickups_spot_limit(world_map(world)) +
                FORMATIONS_MAX * FORMATION_SIZE_MAX + SPARE_PROPS;
    world->entity_ids =
        id_pool_create(int_min(characters + props, ENTITY_SLOTS_MAX), def->last_entity);
    int slots = world->entity_ids.capacity;
    world->entities = NEW_ARRAY(entity, slots);
    world->trails = NEW_ARRAY(vec2, slots * TRAIL_TICKS);
    world->max_props = slots - characters;
    world->ranking = NEW_ARRAY(entity_id, def->max_players);
    world->colliders =
        NEW_ARRAY(collider, slots + characters); /* Each character may have an orb. */
    world->collider_grid = grid_create(world_map(world), 2, slots + characters);
    world->event_capacity = 4 * slots;
    world->events = NEW_ARRAY(event, world->event_capacity);
}

static void create_projectile_pool(world *world, const world_def *def) {
    int volleys = def->extra_projectiles + def->max_players * SHOTS_A_PLAYER + ENEMY_VOLLEYS;
    world->volley_ids = id_pool_create(volleys, def->last_volley);
    world->volleys = NEW_ARRAY(volley, world->volley_ids.capacity);
    world->max_projectiles = volleys + ENEMY_SHOTS;
    world->projectiles = NEW_ARRAY(projectile, world->max_projectiles);
}

world *world_create(const world_def *def) {
    assert(def->max_players <= PLAYERS_MAX && def->npcs <= NPCS_MAX);
    world *game = NEW(world);
    game->terrain = def->terrain;
    game->mode = def->mode;
    game->own_finder = def->finder ? NULL : NEW(path_finder);
    game->finder = def->finder ? def->finder : game->own_finder;
    path_finder_reserve(game->finder, game->terrain);
    game->mode_info = def->mode->info;
    game->rules = def->rules;
    game->random.state = def->seed;
    game->tick = def->tick;
    game->max_players = def->max_players;
    game->match.high_score = def->high_score;
    game->altered = def->npcs > 0 || !mode_rules_are_standard(def->mode, &def->rules);
    pickups_create_spots(game);
    create_entity_pool(game, def);
    create_projectile_pool(game, def);
    round_begin(game);
    if (def->mode->hooks.begin)
        def->mode->hooks.begin(game);
    for (int i = 0; i < def->npcs; i++)
        roster_add_npc(game, i);
    return game;
}

void world_destroy(world *world) {
    if (!world)
        return;
    id_pool_free(&world->entity_ids);
    id_pool_free(&world->volley_ids);
    grid_free(&world->collider_grid);
    free(world->entities);
    free(world->trails);
    free(world->ranking);
    free(world->volleys);
    free(world->projectiles);
    free(world->colliders);
    free(world->spots);
    free(world->events);
    if (world->own_finder)
        path_finder_free(world->own_finder);
    free(world->own_finder);
    free(world);
}
