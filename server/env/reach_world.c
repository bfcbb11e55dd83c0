/* The experimenter's reach into walls and rules. */
#include <string.h>

#include "common/base/c_locale.h"
#include "common/base/text.h"
#include "common/game/walk.h"
#include "server/env/env.h"
#include "server/game/round.h"
#include "server/game/walls.h"

bool orbyard_env_set_wall(orbyard_env *env, int world_number, int column, int row, bool wall) {
    episode *episode = env_episode_to_change(env, world_number);
    cell at = {column, row};
    if (!episode)
        return false;
    if (!tilemap_contains(&env->map, at))
        return tilemap_check_place(&env->map, at, env_problem());
    if (tilemap_is_wall(world_map(episode->world), at) == wall)
        return true;
    if (wall && !walls_check_vacant(episode->world, at, env_problem()))
        return false;
    if (!episode->own_ground)
        episode->world->terrain = episode->own_ground = env_ground(&env->map, env->map.wall);
    terrain_set_wall(episode->own_ground, at, wall);
    walls_replan(episode->world);
    recorder_note_new_map(&episode->film);
    return true;
}

bool orbyard_env_walls(const orbyard_env *env, int world_number, uint8_t *walls) {
    const episode *episode = env_episode(env, world_number);
    if (episode)
        memcpy(walls, world_map(episode->world)->wall, (size_t)tilemap_area(&env->map));
    return episode;
}

bool orbyard_env_set_rule(orbyard_env *env, int world_number, const char *name, double value) {
    USE_C_LOCALE();
    episode *episode = env_episode_to_change(env, world_number);
    if (!episode)
        return false;
    world *world = episode->world;
    rules changed = world->rules;
    char assignment[128];
    text_format(assignment, sizeof assignment, "%.64s=%.17g", name ? name : "", value);
    if (!rules_assign(&changed, assignment, env_problem()))
        return false;
    int32_t ticks_before = world->phase_ticks;
    round_change_rules(world, &changed);
    if (world->phase_ticks != ticks_before) /* It may be observed before the next tick. */
        world->match.seconds_left = (world->phase_ticks + TICK_HZ - 1) / TICK_HZ;
    return true;
}

bool orbyard_env_rule(const orbyard_env *env, int world_number, const char *name, double *value) {
    const episode *episode = env_episode(env, world_number);
    if (!episode)
        return false;
    for (int i = 0; name && i < RULE_COUNT; i++)
        if (strcmp(rules_name(i), name) == 0) {
            *value = rules_value(&episode->world->rules, i);
            return true;
        }
    return FAIL(env_problem(),
                "there is no rule '%.64s'; orbyard-server --list-rules shows them all",
                name ? name : "");
}
