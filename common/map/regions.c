#include "common/map/regions.h"

/* Diagonal steps cut no corner, so they connect nothing that straight steps do not. */
static void flood(regions *all, int seed) {
    static const cell sides[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int start = all->floor_count;
    all->of_cell[seed] = ++all->count;
    all->floor[all->floor_count++] = seed;
    for (int next = start; next < all->floor_count; next++) {
        cell at = tilemap_cell(all->map, all->floor[next]);
        for (int i = 0; i < 4; i++) {
            cell beside = {at.x + sides[i].x, at.y + sides[i].y};
            int index = tilemap_index(all->map, beside);
            if (tilemap_is_wall(all->map, beside) || all->of_cell[index])
                continue;
            all->of_cell[index] = all->count;
            all->floor[all->floor_count++] = index;
        }
    }
    if (all->floor_count - start > all->largest_size) {
        all->largest_start = start;
        all->largest_size = all->floor_count - start;
    }
}

regions regions_find(const tilemap *map) {
    int area = tilemap_area(map);
    regions all = {
        .map = map, .of_cell = NEW_ARRAY(int32_t, area), .floor = NEW_ARRAY(int32_t, area)};
    for (int i = 0; i < area; i++)
        if (!map->wall[i] && !all.of_cell[i])
            flood(&all, i);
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
