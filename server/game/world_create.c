/* Making a world, ready for its first round, and freeing it. */
#include <assert.h>

#include "server/game/pickups.h"
#include "server/game/roster.h"
#include "server/game/round.h"
#include "server/game/world_storage.h"

enum { SPARE_PROPS = 128, SHOTS_A_PLAYER = 32, ENEMY_VOLLEYS = 1024, ENEMY_SHOTS = 8192 };

static void choose_capacities(world *world, const world_def *def) {
    int characters = def->max_players + def->npcs + def->mode->spare_npcs;
    world->max_players = def->max_players;
    world->max_spots = pickups_spot_limit(world_map(world));
    int props = def->max_players * (BOOSTERS_MAX + def->mode->props_a_player) + world->max_spots +
                ENEMIES_MAX + SPARE_PROPS + def->mode->spare_props;
    world->max_entities = id_pool_round_capacity(int_min(characters + props, ENTITY_SLOTS_MAX));
    world->max_props = world->max_entities - characters;
    world->max_colliders = world->max_entities + characters; /* Each character may have an orb. */
    world->max_damaged = def->terrain->breakables.count + def->extra_breakables + CELL_EDITS_MAX;
    world->event_capacity = 4 * world->max_entities;
    world->max_volleys = def->extra_projectiles + def->max_players * SHOTS_A_PLAYER + ENEMY_VOLLEYS;
    world->max_projectiles = world->max_volleys + ENEMY_SHOTS;
}

world *world_create(const world_def *def) {
    assert(def->max_players <= PLAYERS_MAX && def->npcs <= NPCS_MAX);
    world *world = NEW(struct world);
    live_terrain_load(&world->cells, def->terrain, CELL_EDITS_MAX);
    world->terrain = &world->cells.terrain;
    world->mode = mode_hold(def->mode);
    world->own_finder = def->finder ? NULL : NEW(path_finder);
    world->finder = def->finder ? def->finder : world->own_finder;
    path_finder_reserve(world->finder, world->terrain);
    choose_capacities(world, def);
    world_storage_allocate(world);

    world->mode_info = def->mode->info;
    world->rules = world->host_rules = def->rules;
    world->settings = def->settings;
    world->picks_teams = def->mode->picks_teams;
    world->rng.state = world->seed = def->seed;
    world->tick = def->tick;
    world->entity_ids.last_id = def->last_entity;
    world->volley_ids.last_id = def->last_volley;
    world->match.high_score = def->high_score;
    world->altered = def->npcs > 0 || !mode_rules_are_standard(def->mode, &def->rules);
    pickups_create_spots(world);
    round_begin(world);
    if (def->mode->hooks.begin)
        def->mode->hooks.begin(world);
    for (int i = 0; i < def->npcs; i++)
        roster_add_npc(world, i);
    world_settle(world);
    return world;
}

void world_destroy(world *world) {
    if (!world)
        return;
    world_storage_free(world);
    mode_release(world->mode);
    live_terrain_free(&world->cells);
    if (world->own_finder)
        path_finder_free(world->own_finder);
    free(world->own_finder);
    free(world);
}
