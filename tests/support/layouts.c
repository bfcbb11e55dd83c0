#include "tests/support/layouts.h"

#include <string.h>

static void fill(tilemap *map, cell first, cell last, bool wall) {
    for (int y = first.y; y <= int_min(last.y, map->height - 1); y++)
        for (int x = first.x; x <= int_min(last.x, map->width - 1); x++)
            map->kinds[y * map->width + x] = wall;
}

/* A random walk that backs up at each dead end, which makes the longest ways. */
tilemap layout_maze(rng *rng, int side, int corridor) {
    static const cell steps[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    tilemap map = tilemap_create(side, side);
    fill(&map, (cell){0, 0}, (cell){side, side}, true);
    fill(&map, (cell){0, 0}, (cell){corridor - 1, corridor - 1}, false);
    cell_list walk = {0};
    LIST_PUSH(walk, (cell){0, 0});
    while (walk.count > 0) {
        cell at = walk.items[walk.count - 1], choices[4];
        int count = 0;
        for (int i = 0; i < 4; i++) {
            cell next = {at.x + steps[i].x * (corridor + 1), at.y + steps[i].y * (corridor + 1)};
            if (tilemap_contains(&map, next) && tilemap_is_wall(&map, next))
                choices[count++] = next;
        }
        if (count == 0) {
            walk.count--;
            continue;
        }
        cell next = choices[rng_below(rng, count)];
        fill(&map, (cell){int_min(at.x, next.x), int_min(at.y, next.y)},
             (cell){int_max(at.x, next.x) + corridor - 1, int_max(at.y, next.y) + corridor - 1},
             false);
        LIST_PUSH(walk, next);
    }
    free(walk.items);
    return map;
}

tilemap layout_rooms(rng *rng, int side, int room) {
    tilemap map = tilemap_create(side, side);
    for (int line = 0; line < side; line += room) {
        fill(&map, (cell){line, 0}, (cell){line, side}, true);
        fill(&map, (cell){0, line}, (cell){side, line}, true);
    }
    for (int y = 0; y < side; y += room) {
        for (int x = 0; x < side; x += room) {
            cell north = {x + rng_range(rng, 1, room - 1), y};
            cell west = {x, y + rng_range(rng, 1, room - 1)};
            fill(&map, north, north, rng_percent(rng, 20));
            fill(&map, west, west, rng_percent(rng, 20));
        }
    }
    return map;
}

tilemap layout_scatter(rng *rng, int side, int wall_percent) {
    tilemap map = tilemap_create(side, side);
    for (int i = 0; i < tilemap_area(&map); i++)
        map.kinds[i] = rng_percent(rng, wall_percent);
    return map;
}

static bool is_mostly_wall(const tilemap *map, cell at) {
    int walls = 0;
    for (int i = 0; i < 25; i++)
        walls += tilemap_is_wall(map, (cell){at.x + i % 5 - 2, at.y + i / 5 - 2});
    return walls > 12;
}

tilemap layout_caves(rng *rng, int side) {
    tilemap map = layout_scatter(rng, side, 48);
    uint8_t *smoothed = NEW_ARRAY(uint8_t, tilemap_area(&map));
    for (int pass = 0; pass < 4; pass++) {
        for (int i = 0; i < tilemap_area(&map); i++)
            smoothed[i] = is_mostly_wall(&map, tilemap_cell(&map, i));
        memcpy(map.kinds, smoothed, (size_t)tilemap_area(&map));
    }
    free(smoothed);
    return map;
}
