/* The experimenter's reach into walls and rules. */
#include <string.h>

#include "common/base/c_locale.h"
#include "common/base/text.h"
#include "server/env/env.h"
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
        episode->own_ground = env_ground(&env->map, env->map.wall);
    terrain_set_wall(episode->own_ground, at, wall);
    world_change_apply(episode->world,
                       &(world_change){CHANGE_GROUND, .terrain = episode->own_ground});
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
    world_change change = {CHANGE_RULES, .rules = episode->world->rules};
    char assignment[128];
    text_format(assignment, sizeof assignment, "%.64s=%.17g", name ? name : "", value);
    if (!rules_assign(&change.rules, assignment, env_problem()))
        return false;
    world_change_apply(episode->world, &change);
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
