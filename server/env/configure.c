/* The calls of orbyard/env.h that give a world a map, opponents and teams of its own. */
#include <string.h>

#include "common/base/c_locale.h"
#include "common/base/text.h"
#include "common/map/generator.h"
#include "server/env/env.h"

static bool check_takes_maps(const orbyard_env *env) {
    const mode *mode = env->settings.mode;
    return !mode_has_own_map(mode) ||
           FAIL(env_problem(), "%s has a map of its own, and is played on no other",
                mode->info.name);
}

orbyard_map *orbyard_map_load(const orbyard_env *env, const char *name) {
    USE_C_LOCALE();
    tilemap tiles;
    return check_takes_maps(env) &&
                   mode_load_map(env->settings.mode, &(map_source){.name = name ? name : ""},
                                 &tiles, env_problem())
               ? env_map_create(&tiles)
               : NULL;
}

static bool check_size(int width, int height) {
    return (int_min(width, height) >= GENERATOR_SIZE_MIN &&
            int_max(width, height) <= MAP_SIZE_MAX) ||
           FAIL(env_problem(), "the map is %d by %d cells, and each side must be from %d to %d",
                width, height, GENERATOR_SIZE_MIN, MAP_SIZE_MAX);
}

/* Every map of an env has its mode's sprites, for the sake of recordings. */
static orbyard_map *add_sprites(const orbyard_env *env, tilemap *tiles) {
    const tilemap *first = &env->episodes[0].map->tiles;
    if (first->sprites_png.size > 0)
        tiles->sprites_png = bytes_copy(first->sprites_png.data, first->sprites_png.size);
    tiles->sprite_size = first->sprite_size;
    return env_map_create(tiles);
}

orbyard_map *orbyard_map_generate(const orbyard_env *env, int width, int height, uint64_t seed) {
    if (!check_takes_maps(env) || !check_size(width, height))
        return NULL;
    tilemap tiles = generator_equipped_arena(width, height, seed);
    return add_sprites(env, &tiles);
}

/* A teleporter needs a partner, which cells alone cannot name. */
enum { PLAIN_KIND_COUNT = CELL_TELEPORTER };

orbyard_map *orbyard_map_of_cells(const orbyard_env *env, int width, int height,
                                  const uint8_t *cells) {
    if (!check_takes_maps(env) || !check_size(width, height))
        return NULL;
    for (int i = 0; i < width * height; i++)
        if (!cells || cells[i] >= PLAIN_KIND_COUNT) {
            problem_set(env_problem(), "the cell at %d, %d must be from 0 to %d", i % width,
                        i / width, PLAIN_KIND_COUNT - 1);
            return NULL;
        }
    tilemap tiles = tilemap_create(width, height);
    memcpy(tiles.kinds, cells, (size_t)tilemap_area(&tiles));
    if (tilemap_check(&tiles, env_problem()))
        return add_sprites(env, &tiles);
    tilemap_free(&tiles);
    return NULL;
}

int orbyard_env_teams(const orbyard_env *env, int world_number) {
    const episode *episode = env_episode(env, world_number);
    return episode ? episode_team_choices(episode) : -1;
}

static int count_characters(const orbyard_env *env, const episode *but, const lineup *its_lineup) {
    int count = 0;
    for (const episode *each = env->episodes; each < env->episodes + env->settings.worlds; each++)
        count += lineup_room(each == but ? its_lineup : each->lineup, &env->settings) +
                 env->settings.npcs;
    return count;
}

bool orbyard_env_configure(orbyard_env *env, int world_number, orbyard_map *map,
                           const char *const *settings) {
    USE_C_LOCALE();
    episode *episode = env_episode(env, world_number);
    if (!episode)
        return false;
    lineup lineup = *episode->lineup;
    if (!lineup_read(&lineup, &env->settings, settings, env_problem()) ||
        !episode_check_teams(episode, &lineup, env_problem()) ||
        (lineup.bots > episode->lineup->bots &&
         !env_settings_check_room(count_characters(env, episode, &lineup), env_problem())))
        return false;
    episode_configure(episode, map ? map : episode->map, &lineup);
    return episode_check_script(episode, env_problem());
}
