#include "common/map/regions.h"

/* Adds a cell to the region if it is floor that no region has yet. Returns where the next goes. */
static inline int32_t *claim(const uint8_t *kinds, int32_t *of_cell, int region, int index,
                             int32_t *end) {
    int fresh = (cell_kind_has(kinds[index], CELL_AVOIDED) | of_cell[index]) ==
                0; /* A branch would be mispredicted. */
    of_cell[index] += region & -fresh;
    *end = index;
    return end + fresh;
}

/* Diagonal steps cut no corner, so they connect nothing that straight steps do not. At the map's
 * edge a cell stands in for its missing neighbour. */
static void flood(regions *regions, int seed) {
    const uint8_t *kinds = regions->map->kinds;
    int width = regions->map->width, area = tilemap_area(regions->map);
    int start = regions->floor_count, region = ++regions->count;
    int32_t *of_cell = regions->of_cell,
            *end = claim(kinds, of_cell, region, seed, regions->floor + start);
    for (const int32_t *next = regions->floor + start; next < end; next++) {
        int at = *next, x = at % width;
        end = claim(kinds, of_cell, region, x + 1 < width ? at + 1 : at, end);
        end = claim(kinds, of_cell, region, x > 0 ? at - 1 : at, end);
        end = claim(kinds, of_cell, region, at + width < area ? at + width : at, end);
        end = claim(kinds, of_cell, region, at >= width ? at - width : at, end);
    }
    regions->floor_count = (int)(end - regions->floor);
}

/* The land outside a walled room may be larger than the room, but nobody plays there. */
static void choose_main_region(regions *regions, const int32_t *starts) {
    const cell_list *spawns = &regions->map->spawns;
    bool *has_spawn = NEW_ARRAY(bool, regions->count + 1), any = false;
    for (int i = 0; i < spawns->count; i++)
        if (tilemap_is_open(regions->map, spawns->items[i]))
            any = has_spawn[regions->of_cell[tilemap_index(regions->map, spawns->items[i])]] = true;
    for (int i = 0; i < regions->count; i++)
        if ((has_spawn[i + 1] || !any) && starts[i + 1] - starts[i] > regions->main_size) {
            regions->main_start = starts[i];
            regions->main_size = starts[i + 1] - starts[i];
        }
    free(has_spawn);
}

regions regions_find(const tilemap *map) {
    int area = tilemap_area(map);
    regions regions = {
        .map = map, .of_cell = NEW_ARRAY(int32_t, area), .floor = NEW_ARRAY(int32_t, area + 1)};
    LIST(int32_t) starts = {0};
    LIST_PUSH(starts, 0);
    for (int i = 0; i < area; i++)
        if (regions.of_cell[i] == 0 && !cell_kind_has(map->kinds[i], CELL_AVOIDED)) {
            flood(&regions, i);
            LIST_PUSH(starts, regions.floor_count);
        }
    choose_main_region(&regions, starts.items);
    free(starts.items);
    return regions;
}

void regions_free(regions *regions) {
    free(regions->of_cell);
    free(regions->floor);
}

bool regions_connected(const regions *regions, cell a, cell b) {
    return tilemap_is_open(regions->map, a) && tilemap_is_open(regions->map, b) &&
           regions->of_cell[tilemap_index(regions->map, a)] ==
               regions->of_cell[tilemap_index(regions->map, b)];
}

cell regions_random_cell(const regions *regions, rng *rng) {
    return tilemap_cell(regions->map,
                        regions->floor[regions->main_start + rng_below(rng, regions->main_size)]);
}

cell regions_random_near(const regions *regions, cell from, int radius, rng *rng) {
    for (int tries = 0; tries < 24; tries++) {
        cell near;
        near.x = rng_range(rng, int_max(from.x - radius, 0),
                           int_min(from.x + radius, regions->map->width - 1));
        near.y = rng_range(rng, int_max(from.y - radius, 0),
                           int_min(from.y + radius, regions->map->height - 1));
        if (regions_connected(regions, from, near))
            return near;
    }
    return from;
}
