#include "client/tools/map/reach.h"

#include <string.h>

enum { DASH_PITS_MAX = 2 }; /* With the usual rules, a dash is three cells long. */

typedef struct flood {
    const tilemap *map;
    uint8_t *means;
    int32_t *queue;
    int count;
} flood;

static void enter(flood *flood, cell at, reach_means means) {
    cell_kind kind = tilemap_kind(flood->map, at);
    bool passes = !cell_kind_has(kind, CELL_AVOIDED) ||
                  (kind == CELL_TELEPORTER && means >= REACH_TELEPORTER) ||
                  (cell_kind_has(kind, CELL_BREAKS) && means >= REACH_BREAKING);
    if (passes && flood->means[tilemap_index(flood->map, at)] == REACH_NEVER) {
        flood->means[tilemap_index(flood->map, at)] = (uint8_t)means;
        flood->queue[flood->count++] = tilemap_index(flood->map, at);
    }
}

static void leave(flood *flood, cell from, reach_means means) {
    static const cell steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const tilemap *map = flood->map;
    for (const cell *step = steps; step < steps + COUNT_OF(steps); step++) {
        cell to = {from.x + step->x, from.y + step->y};
        for (int pits = 0;
             means >= REACH_DASH && pits < DASH_PITS_MAX && tilemap_kind(map, to) == CELL_PIT;
             pits++)
            to = (cell){to.x + step->x, to.y + step->y};
        enter(flood, to, means);
    }
    for (int i = 0; tilemap_kind(map, from) == CELL_TELEPORTER && i < 2 * map->teleporters.count;
         i++)
        if (cell_equal(map->teleporters.items[i / 2].ends[i % 2], from))
            enter(flood, map->teleporters.items[i / 2].ends[1 - i % 2], means);
}

/* Goes on from every cell in the queue. */
static void spread(flood *flood, reach_means means) {
    for (int next = 0; next < flood->count; next++)
        leave(flood, tilemap_cell(flood->map, flood->queue[next]), means);
}

static void walk_from(flood *flood, cell start) {
    flood->count = 0;
    enter(flood, start, REACH_WALKING);
    spread(flood, REACH_WALKING);
}

/* Returns a cell of the largest area in the main region. */
static cell list_areas(reach *reach, flood *flood, const regions *regions) {
    const tilemap *map = reach->map;
    reach_area main = {tilemap_cell(map, regions->floor[regions->main_start]), 0};
    for (int i = 0; i < tilemap_area(map); i++) {
        if (flood->means[i] != REACH_NEVER || cell_kind_has(map->kinds[i], CELL_AVOIDED))
            continue;
        walk_from(flood, tilemap_cell(map, i));
        reach_area area = {tilemap_cell(map, i), flood->count};
        LIST_PUSH(reach->areas, area);
        if (area.size > main.size && regions_connected(regions, area.first, main.first))
            main = area;
    }
    return main.first;
}

reach reach_find(const regions *regions) {
    const tilemap *map = regions->map;
    size_t area = (size_t)tilemap_area(map);
    reach reach = {.map = map, .means = NEW_ARRAY(uint8_t, area)};
    flood flood = {map, reach.means, NEW_ARRAY(int32_t, area), 0};
    memset(reach.means, REACH_NEVER, area);
    cell start = list_areas(&reach, &flood, regions);
    memset(reach.means, REACH_NEVER, area);
    walk_from(&flood, start);
    for (reach_means means = REACH_TELEPORTER; means < REACH_NEVER && reach.areas.count > 1;
         means++)
        spread(&flood, means);
    free(flood.queue);
    return reach;
}

void reach_free(reach *reach) {
    free(reach->means);
    free(reach->areas.items);
}
