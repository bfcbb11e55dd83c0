/* The calls of orbyard/env.h that read and set cells. A cell that is set outlasts the episode, so
 * it goes in a terrain of the world's own, under the changes that play makes. */
#include "common/base/c_locale.h"
#include "common/base/text.h"
#include "server/env/env.h"
#include "server/game/world_cells.h"

/* Returns NULL, with the problem set, if there is no such world or cell. */
static const episode *find_cell(const orbyard_env *env, int world_number, cell at) {
    const episode *episode = env_episode(env, world_number);
    if (!episode || tilemap_contains(&episode->map->tiles, at))
        return episode;
    tilemap_check_place(&episode->map->tiles, at, env_problem());
    return NULL;
}

static bool read_kind(const char *name, int count, cell_kind *kind) {
    USE_C_LOCALE();
    int row;
    if (!TEXT_TO_ROW(name ? name : "", cell_kinds, count, &row, env_problem()))
        return false;
    *kind = (cell_kind)row;
    return true;
}

static cell_kind lasting_kind(const episode *episode, cell at) {
    return tilemap_kind(&episode_terrain(episode)->map, at);
}

static bool check_cell(const episode *episode, cell at, cell_kind kind, problem *why) {
    cell_kind lasting = lasting_kind(episode, at);
    int most =
        int_min(episode->map->terrain->breakables.count + CELL_EDITS_MAX, MAP_BREAKABLES_MAX);
    if (lasting == CELL_TELEPORTER || kind == CELL_TELEPORTER)
        return FAIL(why, "%d, %d: only the map can add or remove a teleporter", at.x, at.y);
    if (cell_kind_has(kind, CELL_BREAKS) && !cell_kind_has(lasting, CELL_BREAKS) &&
        episode_terrain(episode)->breakables.count >= most)
        return FAIL(why, "this map has room for no more than %d crates and barrels", most);
    return !cell_kind_has(kind, CELL_BLOCKS_WALKING) || world_check_vacant(episode->world, at, why);
}

static bool set_cell(orbyard_env *env, int world_number, cell at, cell_kind kind) {
    episode *episode = env_episode_to_change(env, world_number);
    cell_kind lasting = lasting_kind(episode, at);
    if ((kind != lasting || kind != tilemap_kind(world_map(episode->world), at)) &&
        !check_cell(episode, at, kind, env_problem()))
        return false;
    cell_change undamaged = {(int16_t)at.x, (int16_t)at.y, (int32_t)lasting, TILE_KEPT};
    if (cell_kind_has(lasting, CELL_BREAKS))
        world_change_apply(episode->world, &(world_change){CHANGE_CELL, .cell = undamaged});
    if (kind == lasting)
        return true;
    if (!episode->own_terrain)
        episode->own_terrain = env_map_create_terrain(episode->map, episode->map->tiles.kinds);
    terrain_set_kind(episode->own_terrain, at, kind);
    world_change_apply(episode->world,
                       &(world_change){CHANGE_TERRAIN, .terrain = episode->own_terrain});
    recorder_note_new_map(&episode->recorder);
    return true;
}

bool orbyard_env_set_cell(orbyard_env *env, int world_number, int column, int row,
                          const char *kind) {
    cell at = {column, row};
    cell_kind chosen;
    return find_cell(env, world_number, at) && read_kind(kind, CELL_STORED_KIND_COUNT, &chosen) &&
           set_cell(env, world_number, at, chosen);
}

bool orbyard_env_set_wall(orbyard_env *env, int world_number, int column, int row, bool wall) {
    cell at = {column, row};
    const episode *episode = find_cell(env, world_number, at);
    if (!episode)
        return false;
    if (!wall && !cell_kind_has(lasting_kind(episode, at), CELL_BLOCKS_WALKING))
        return true;
    return set_cell(env, world_number, at, wall ? CELL_WALL : CELL_FLOOR);
}

const char *orbyard_env_cell(const orbyard_env *env, int world_number, int column, int row) {
    const episode *episode = env_episode(env, world_number);
    return episode ? cell_kinds[tilemap_kind(world_map(episode->world), (cell){column, row})].name
                   : NULL;
}

bool orbyard_env_cells(const orbyard_env *env, int world_number, const char *kind, uint8_t *marks) {
    const episode *episode = env_episode(env, world_number);
    cell_kind wanted;
    if (!episode || !read_kind(kind, CELL_KIND_COUNT, &wanted))
        return false;
    const tilemap *map = world_map(episode->world);
    for (int i = 0; i < tilemap_area(map); i++)
        marks[i] = tilemap_kind(map, tilemap_cell(map, i)) == wanted;
    return true;
}

bool orbyard_env_walls(const orbyard_env *env, int world_number, uint8_t *walls) {
    const episode *episode = env_episode(env, world_number);
    if (episode)
        tilemap_write_blocked(world_map(episode->world), walls);
    return episode;
}
