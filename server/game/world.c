#include "server/game/world.h"

#include <assert.h>
#include <string.h>

#include "server/game/collision.h"
#include "server/game/pickups.h"
#include "server/game/roster.h"
#include "server/game/round.h"

enum { SPARE_PROPS = 128, SHOTS_A_PLAYER = 32, ENEMY_VOLLEYS = 1024, ENEMY_SHOTS = 8192 };

static void create_entity_pool(world *game, const world_def *def) {
    int characters = def->max_players + def->npcs;
    int props = def->max_players * BOOSTERS_MAX + pickups_spot_limit(world_map(game)) +
                FORMATIONS_MAX * FORMATION_SIZE_MAX + SPARE_PROPS;
    game->entity_ids =
        id_pool_create(int_min(characters + props, ENTITY_SLOTS_MAX), def->last_entity);
    int slots = game->entity_ids.capacity;
    game->entities = NEW_ARRAY(entity, slots);
    game->trails = NEW_ARRAY(vec2, slots * TRAIL_TICKS);
    game->max_props = slots - characters;
    game->ranking = NEW_ARRAY(entity_id, def->max_players);
    game->colliders = NEW_ARRAY(collider, slots + characters); /* Each character may have an orb. */
    game->collider_grid = grid_create(world_map(game), 2, slots + characters);
    game->event_capacity = 4 * slots;
    game->events = NEW_ARRAY(event, game->event_capacity);
}

static void create_projectile_pool(world *game, const world_def *def) {
    int volleys = def->extra_projectiles + def->max_players * SHOTS_A_PLAYER + ENEMY_VOLLEYS;
    game->volley_ids = id_pool_create(volleys, def->last_volley);
    game->volleys = NEW_ARRAY(volley, game->volley_ids.capacity);
    game->max_projectiles = volleys + ENEMY_SHOTS;
    game->projectiles = NEW_ARRAY(projectile, game->max_projectiles);
}

world *world_create(const world_def *def) {
    assert(def->max_players <= PLAYERS_MAX && def->npcs <= NPCS_MAX);
    world *game = NEW(world);
    game->ground = def->ground;
    game->mode = def->mode;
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
    for (int i = 0; i < def->npcs; i++)
        roster_add_npc(game, i);
    return game;
}

void world_destroy(world *game) {
    if (!game)
        return;
    id_pool_free(&game->entity_ids);
    id_pool_free(&game->volley_ids);
    grid_free(&game->collider_grid);
    free(game->entities);
    free(game->trails);
    free(game->ranking);
    free(game->volleys);
    free(game->projectiles);
    free(game->colliders);
    free(game->spots);
    free(game->events);
    free(game);
}

entity *world_add(world *game, entity_kind kind, vec2 position) {
    if (kind != KIND_CHARACTER && game->props == game->max_props)
        return NULL;
    game->props += kind != KIND_CHARACTER;
    entity_id id = id_pool_take(&game->entity_ids);
    assert(id != 0);
    entity *added = &game->entities[id_pool_slot(&game->entity_ids, id)];
    memset(added, 0, sizeof *added);
    added->id = id;
    added->kind = (int32_t)kind;
    entity_place(added, position);
    return added;
}

void world_release(world *game, entity *gone) {
    game->props -= gone->kind != KIND_CHARACTER;
    id_pool_release(&game->entity_ids, gone->id);
}

void world_emit(world *game, event happened) {
    const tilemap *map = world_map(game);
    happened.position.x = int_clamp(happened.position.x, 0, map->width * FIXED_ONE - 1);
    happened.position.y = int_clamp(happened.position.y, 0, map->height * FIXED_ONE - 1);
    happened.tick = int_max(happened.tick, game->tick);
    game->events[game->event_count++ & (game->event_capacity - 1)] = happened;
}
