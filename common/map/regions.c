#include "common/map/regions.h"

#include "common/map/teleporters.h"

/* Adds a cell to the region if it is floor that no region has yet. Returns where the next goes. */
static inline int32_t *claim(const uint8_t *kinds, int32_t *of_cell, int region, int index,
                             int32_t *end) {
    /* A branch would be mispredicted. */
    int fresh = (cell_kind_has(kinds[index], CELL_AVOIDED) | of_cell[index]) == 0;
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

static int region_of(const regions *regions, cell at) {
    return tilemap_contains(regions->map, at) ? regions->of_cell[tilemap_index(regions->map, at)]
                                              : 0;
}

static int group_of(const int32_t *group, int region) {
    while (group[region] != region)
        region = group[region];
    return region;
}

static void join(regions *regions, cell a, cell b) {
    int first = group_of(regions->group, region_of(regions, a));
    int second = group_of(regions->group, region_of(regions, b));
    if (first && second)
        regions->group[int_max(first, second)] = int_min(first, second);
}

static void join_by_teleporters(regions *regions) {
    teleporters list;
    teleporters_list(regions->map, &list);
    int count = regions->count + 1 + list.count;
    regions->group = NEW_ARRAY(int32_t, count);
    for (int i = 0; i < count; i++)
        regions->group[i] = i;
    for (int i = 0; i < list.count; i++)
        regions->of_cell[tilemap_index(regions->map, list.ends[i])] = regions->count + 1 + i;
    for (int i = 0; i < list.count; i++) {
        join(regions, list.ends[i], list.ends[i ^ 1]);
        for (int side = 0; side < CELL_SIDES; side++)
            join(regions, list.ends[i], cell_beside(list.ends[i], side));
    }
    for (int i = 0; i < count; i++)
        regions->group[i] = group_of(regions->group, i);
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
    join_by_teleporters(&regions);
    free(starts.items);
    return regions;
}

void regions_free(regions *regions) {
    free(regions->of_cell);
    free(regions->group);
    free(regions->floor);
}

bool regions_are_one(const regions *regions, cell a, cell b) {
    int region = region_of(regions, a);
    return region != 0 && region <= regions->count && region == region_of(regions, b);
}

static int area_of(const regions *regions, cell at, bool on_foot) {
    int region = region_of(regions, at);
    return on_foot ? (region <= regions->count ? region : 0) : regions->group[region];
}

/* Area 0 is a cell that was not open on the map as loaded, and from which a way may lead anywhere.
 */
static bool has_way_out(const regions *regions, int area, bool on_foot) {
    const tilemap *map = regions->map;
    for (int i = 0; area != 0 && i < tilemap_change_count(map); i++) {
        const cell_change *change = &map->changes->items[i];
        if (!tilemap_is_opening(map, change))
            continue;
        if (area_of(regions, cell_change_at(change), on_foot) == area)
            return true;
        for (int side = 0; side < CELL_SIDES; side++)
            if (area_of(regions, cell_beside(cell_change_at(change), side), on_foot) == area)
                return true;
    }
    return area == 0;
}

static bool are_connected(const regions *regions, cell a, cell b, bool on_foot) {
    if (tilemap_blocks_walking(regions->map, a) || tilemap_blocks_walking(regions->map, b))
        return false;
    int first = area_of(regions, a, on_foot), second = area_of(regions, b, on_foot);
    if (first == second)
        return true;
    /* One who stands on a teleporter can step off it to any side. */
    bool on_teleporter = tilemap_kind(regions->map, a) == CELL_TELEPORTER ||
                         tilemap_kind(regions->map, b) == CELL_TELEPORTER;
    return (on_foot && on_teleporter) ||
           (has_way_out(regions, first, on_foot) && has_way_out(regions, second, on_foot));
}

bool regions_connected(const regions *regions, cell a, cell b) {
    return are_connected(regions, a, b, false);
}

bool regions_connected_on_foot(const regions *regions, cell a, cell b) {
    return are_connected(regions, a, b, true);
}

bool regions_find_main(const regions *regions, cell_box box, cell *found) {
    enum { PROBES_MAX = 1024 };
    int width = cell_box_width(box), area = cell_box_area(box);
    rng rng = {0};
    cell at = cell_box_middle(box);
    for (int i = 0; !regions_is_main(regions, at); i++) {
        if (i == int_min(area, PROBES_MAX))
            return false;
        int index = area > PROBES_MAX ? rng_below(&rng, area) : i;
        at = (cell){box.min.x + index % width, box.min.y + index / width};
    }
    *found = at;
    return true;
}

/* A cell that has been built on passes its turn to the next. */
cell regions_random_cell(const regions *regions, rng *rng) {
    int first = rng_below(rng, regions->main_size), tried = 0;
    cell at;
    do
        at = regions_main_cell(regions, (first + tried) % regions->main_size);
    while (!tilemap_is_open(regions->map, at) && ++tried < regions->main_size);
    return at;
}

/* One who stands in rubble, or on a teleporter, counts as in a region next to it. */
static cell nearest_in_a_region(const regions *regions, cell from) {
    for (int side = 0; side < CELL_SIDES && !regions_are_one(regions, from, from); side++)
        if (regions_are_one(regions, cell_beside(from, side), cell_beside(from, side)))
            return cell_beside(from, side);
    return from;
}

cell regions_random_within(const regions *regions, cell from, cell_box box, rng *rng) {
    bool is_anywhere = !regions_are_one(regions, from, from);
    for (int tries = 0; tries < 24; tries++) {
        cell near;
        near.x = rng_range(rng, box.min.x, box.max.x);
        near.y = rng_range(rng, box.min.y, box.max.y);
        if ((is_anywhere || regions_are_one(regions, from, near)) &&
            tilemap_is_open(regions->map, near))
            return near;
    }
    return from;
}

cell regions_random_near(const regions *regions, cell from, int radius, rng *rng) {
    from = nearest_in_a_region(regions, from);
    return regions_random_within(regions, from, tilemap_box_around(regions->map, from, radius),
                                 rng);
}
