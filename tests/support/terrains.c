#include "tests/support/terrains.h"

#include <string.h>

static terrain *with_pairs(tilemap *map) {
    int first = -1;
    for (int i = 0; i < tilemap_area(map); i++) {
        if (map->kinds[i] != CELL_TELEPORTER)
            continue;
        if (first >= 0)
            LIST_PUSH(map->teleporters,
                      (teleporter_pair){{tilemap_cell(map, first), tilemap_cell(map, i)}});
        first = first < 0 ? i : -1;
    }
    if (first >= 0)
        map->kinds[first] = CELL_FLOOR;
    return terrain_create(map);
}

terrain *terrain_from_rows(const char *rows) {
    static const char legend[] = ".#Ocb^>v<~T";
    int width = (int)strcspn(rows, "\n");
    tilemap map = tilemap_create(width, (int)strlen(rows) / (width + 1));
    for (int i = 0; i < tilemap_area(&map); i++) {
        const char *found = strchr(legend, rows[i + i / width]);
        map.kinds[i] = (uint8_t)(found ? found - legend : CELL_FLOOR);
    }
    return with_pairs(&map);
}

terrain *terrain_random_kinds(rng *rng, int width, int height, int percent) {
    tilemap map = tilemap_create(width, height);
    for (int i = 1; i < tilemap_area(&map); i++)
        if (rng_percent(rng, percent))
            map.kinds[i] =
                (uint8_t)rng_range(rng, CELL_WALL, rng_percent(rng, 70) ? CELL_BARREL : CELL_STEAM);
    for (int left = rng_below(rng, 7); left > 0 && tilemap_area(&map) > 1; left--)
        map.kinds[rng_range(rng, 1, tilemap_area(&map) - 1)] = CELL_TELEPORTER;
    return with_pairs(&map);
}

terrain *terrain_random(rng *rng, int width, int height, int wall_percent) {
    tilemap map = tilemap_create(width, height);
    for (int i = 1; i < tilemap_area(&map); i++)
        map.kinds[i] = rng_percent(rng, wall_percent);
    return terrain_create(&map);
}

cell terrain_any_cell(const terrain *terrain, rng *rng) {
    return tilemap_cell(&terrain->map, rng_below(rng, tilemap_area(&terrain->map)));
}

bool terrain_is_clear(const terrain *terrain, vec2 centre, fixed half_size) {
    box square = box_square(centre, half_size);
    for (int y = cell_at(square.min).y; y <= cell_at(square.max).y; y++)
        for (int x = cell_at(square.min).x; x <= cell_at(square.max).x; x++)
            if (tilemap_is_wall(&terrain->map, (cell){x, y}))
                return false;
    return true;
}

vec2 terrain_clear_place(const terrain *terrain, rng *rng, fixed half_size) {
    for (;;) {
        vec2 place = cell_centre(regions_random_cell(&terrain->regions, rng));
        place.x += rng_range(rng, -FIXED_HALF, FIXED_HALF - 1);
        place.y += rng_range(rng, -FIXED_HALF, FIXED_HALF - 1);
        if (terrain_is_clear(terrain, place, half_size))
            return place;
    }
}
