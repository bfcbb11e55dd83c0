#include "common/map/regions.h"

/* Adds a cell to the region if it is floor that no region has yet. Returns where the next goes. */
static inline int32_t *claim(const uint8_t *wall, int32_t *of_cell, int region, int index,
                             int32_t *end) {
    int fresh = (wall[index] | of_cell[index]) == 0; /* A branch here would be a guess. */
    of_cell[index] += region & -fresh;
    *end = index;
    return end + fresh;
}

/* Diagonal steps cut no corner, so they connect nothing that straight steps do not. At the map's
 * edge a cell stands in for its missing neighbour. */
static void flood(regions *all, int seed) {
    const uint8_t *wall = all->map->wall;
    int width = all->map->width, area = tilemap_area(all->map);
    int start = all->floor_count, region = ++all->count;
    int32_t *of_cell = all->of_cell, *end = claim(wall, of_cell, region, seed, all->floor + start);
    for (const int32_t *next = all->floor + start; next < end; next++) {
        int at = *next, x = at % width;
        end = claim(wall, of_cell, region, x + 1 < width ? at + 1 : at, end);
        end = claim(wall, of_cell, region, x > 0 ? at - 1 : at, end);
        end = claim(wall, of_cell, region, at + width < area ? at + width : at, end);
        end = claim(wall, of_cell, region, at >= width ? at - width : at, end);
    }
    all->floor_count = (int)(end - all->floor);
}

/* The land outside a walled room may be larger than the room, but nobody plays there. */
static void choose_largest(regions *all, const int32_t *starts) {
    const cell_list *spawns = &all->map->spawns;
    bool *has_spawn = NEW_ARRAY(bool, all->count + 1), any = false;
    for (int i = 0; i < spawns->count; i++)
        if (!tilemap_is_wall(all->map, spawns->items[i]))
            any = has_spawn[all->of_cell[tilemap_index(all->map, spawns->items[i])]] = true;
    for (int i = 0; i < all->count; i++)
        if ((has_spawn[i + 1] || !any) && starts[i + 1] - starts[i] > all->largest_size) {
            all->largest_start = starts[i];
            all->largest_size = starts[i + 1] - starts[i];
        }
    free(has_spawn);
}

regions regions_find(const tilemap *map) {
    int area = tilemap_area(map);
    regions all = {
        .map = map, .of_cell = NEW_ARRAY(int32_t, area), .floor = NEW_ARRAY(int32_t, area + 1)};
    LIST(int32_t) starts = {0};
    LIST_PUSH(starts, 0);
    for (int i = 0; i < area; i++)
        if ((map->wall[i] | all.of_cell[i]) == 0) {
            flood(&all, i);
            LIST_PUSH(starts, all.floor_count);
        }
    choose_largest(&all, starts.items);
    free(starts.items);
    return all;
}

void regions_free(regions *all) {
    free(all->of_cell);
    free(all->floor);
}

bool regions_connected(const regions *all, cell a, cell b) {
    return !tilemap_is_wall(all->map, a) && !tilemap_is_wall(all->map, b) &&
           all->of_cell[tilemap_index(all->map, a)] == all->of_cell[tilemap_index(all->map, b)];
}

cell regions_random_cell(const regions *all, rng *random) {
    return tilemap_cell(all->map,
                        all->floor[all->largest_start + rng_below(random, all->largest_size)]);
}

cell regions_random_near(const regions *all, cell from, int radius, rng *random) {
    for (int tries = 0; tries < 24; tries++) {
        cell near;
        near.x = rng_range(random, int_max(from.x - radius, 0),
                           int_min(from.x + radius, all->map->width - 1));
        near.y = rng_range(random, int_max(from.y - radius, 0),
                           int_min(from.y + radius, all->map->height - 1));
        if (regions_connected(all, from, near))
            return near;
    }
    return from;
}
