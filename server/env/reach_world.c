/* The experimenter's reach into walls and rules. */
#include <stdio.h>
#include <string.h>

#include "common/motion/walk.h"
#include "server/env/env.h"

static bool is_listed(const cell_list *places, cell at) {
    for (int i = 0; i < places->count; i++)
        if (cell_equal(places->items[i], at))
            return true;
    return false;
}

static bool check_vacant(const world *game, cell at, problem *why) {
    const tilemap *map = world_map(game);
    bool reserved = is_listed(&map->spawns, at) || is_listed(&map->pickup_spots, at);
    for (int i = 0; i < game->spot_count; i++)
        reserved |= cell_equal(game->spots[i].at, at);
    if (reserved)
        return FAIL(why, "%d, %d is where characters or pickups appear", at.x, at.y);
    vec2 corner = {at.x * FIXED_ONE, at.y * FIXED_ONE};
    box reach = {
        vec2_sub(corner, (vec2){WALK_HALF_SIZE, WALK_HALF_SIZE}),
        vec2_add(corner, (vec2){FIXED_ONE - 1 + WALK_HALF_SIZE, FIXED_ONE - 1 + WALK_HALF_SIZE})};
    for (int i = 0; i < world_entity_count(game); i++) {
        const entity *self = world_entity(game, i);
        if (self->kind != KIND_MISSILE && box_contains(reach, self->pose.position))
            return FAIL(why, "the %s with the id %d is in the way at %d, %d",
                        kind_names[self->kind], self->id, at.x, at.y);
    }
    return true;
}

/* Flights and routes were planned for the old walls. */
static void plan_again(world *game) {
    for (projectile *shot = game->projectiles; shot < game->projectiles + game->projectile_count;
         shot++) {
        flight plan = flight_plan(world_volley(game, shot->volley), shot->shot, world_map(game));
        if (plan.life > game->tick - shot->birth)
            shot->plan = plan;
    }
    for (int i = 0; i < world_entity_count(game); i++) {
        entity *self = world_entity(game, i);
        route_cancel(&self->body.route);
    }
}

bool orbyard_env_set_wall(orbyard_env *env, int world_number, int column, int row, bool wall) {
    episode *play = env_episode(env, world_number);
    cell at = {column, row};
    if (!play)
        return false;
    if (!tilemap_contains(&env->map, at))
        return tilemap_check_place(&env->map, at, env_problem());
    if (tilemap_is_wall(world_map(play->game), at) == wall)
        return true;
    if (wall && !check_vacant(play->game, at, env_problem()))
        return false;
    if (!play->own_ground)
        play->game->ground = play->own_ground = env_ground(&env->map, env->map.wall);
    terrain_set_wall(play->own_ground, at, wall);
    plan_again(play->game);
    return true;
}

bool orbyard_env_walls(const orbyard_env *env, int world_number, uint8_t *walls) {
    const episode *play = env_episode(env, world_number);
    if (play)
        memcpy(walls, world_map(play->game)->wall, (size_t)tilemap_area(&env->map));
    return play;
}

bool orbyard_env_set_rule(orbyard_env *env, int world_number, const char *name, double value) {
    episode *play = env_episode(env, world_number);
    if (!play)
        return false;
    world *game = play->game;
    int32_t old_limit = game->rules.time_limit;
    char assignment[128];
    snprintf(assignment, sizeof assignment, "%.64s=%.17g", name ? name : "", value);
    if (!rules_assign(&game->rules, assignment, env_problem()))
        return false;
    if (game->rules.time_limit != old_limit && game->match.phase == PHASE_PLAYING)
        game->phase_ticks = game->rules.time_limit; /* The clock starts again. */
    return true;
}

bool orbyard_env_rule(const orbyard_env *env, int world_number, const char *name, double *value) {
    const episode *play = env_episode(env, world_number);
    if (!play)
        return false;
    for (int i = 0; name && i < RULE_COUNT; i++)
        if (strcmp(rules_name(i), name) == 0) {
            *value = rules_value(&play->game->rules, i);
            return true;
        }
    return FAIL(env_problem(),
                "there is no rule '%.64s'; orbyard-server --list-rules shows them all",
                name ? name : "");
}
