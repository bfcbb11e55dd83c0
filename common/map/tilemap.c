#include "common/map/tilemap.h"

#include <string.h>

const char *const layer_role_names[ROLE_COUNT] = {"under", "ground", "details", "over"};

tilemap tilemap_create(int width, int height) {
    tilemap map = {.width = width,
                   .height = height,
                   .wall = NEW_ARRAY(uint8_t, width * height),
                   .layers = {{ROLE_GROUND, NEW_ARRAY(tile, width * height)}},
                   .layer_count = 1,
                   .tile_size = TILE_SIZE_DEFAULT};
    for (int i = 0; i < width * height; i++)
        map.layers[0].tiles[i] = tile_at(0, 0);
    return map;
}

void tilemap_free(tilemap *map) {
    for (int i = 0; i < map->layer_count; i++)
        free(map->layers[i].tiles);
    free(map->wall);
    free(map->tileset_png.data);
    free(map->spawns.items);
    free(map->pickup_spots.items);
    *map = (tilemap){0};
}

bool tilemap_check_place(const tilemap *map, cell place, problem *why) {
    if (!tilemap_contains(map, place))
        return FAIL(why, "%d, %d is off the map, whose cells run from 0, 0 to %d, %d", place.x,
                    place.y, map->width - 1, map->height - 1);
    if (tilemap_is_wall(map, place))
        return FAIL(why, "%d, %d is a wall; give the column and row of a floor cell, from 0",
                    place.x, place.y);
    return true;
}

static bool check_places(const tilemap *map, const cell_list *places, problem *why) {
    for (int i = 0; i < places->count; i++)
        if (!tilemap_check_place(map, places->items[i], why))
            return false;
    return true;
}

bool tilemap_has_floor(const tilemap *map) {
    return memchr(map->wall, 0, (size_t)tilemap_area(map)) != NULL;
}

bool tilemap_check(const tilemap *map, problem *why) {
    if (!tilemap_has_floor(map))
        return FAIL(why, "the map has no floor; floor cells are written with '_', as in 3_1");
    return check_places(map, &map->spawns, why) && check_places(map, &map->pickup_spots, why);
}
