#include "common/formats/map_edit.h"

#include <strings.h>

#include "common/formats/map_cell.h"

static tile nearest_tile(const tilemap *map, cell at, bool wall) {
    tile nearest = TILE_NONE;
    int least = INT32_MAX;
    for (int i = 0; i < tilemap_area(map); i++) {
        cell other = tilemap_cell(map, i);
        int distance = int_abs(other.x - at.x) + int_abs(other.y - at.y);
        if (distance < least && map->kinds[i] == wall && map->layers[0].tiles[i] != TILE_NONE) {
            least = distance;
            nearest = map->layers[0].tiles[i];
        }
    }
    return nearest == TILE_NONE ? tile_at(0, 0) : nearest;
}

bool map_edit_cell(tilemap *map, cell at, const char *typed, problem *why) {
    tile drawn;
    bool wall = strcasecmp(typed, "wall") == 0;
    cell_kind kind = wall ? CELL_WALL : CELL_FLOOR;
    if (wall || strcasecmp(typed, "floor") == 0)
        drawn = nearest_tile(map, at, wall);
    else if (!map_cell_parse(typed, &drawn, &kind))
        return FAIL(why, "'%.40s' is not wall, floor, or a cell such as 3_1 or 3-1", typed);
    int index = tilemap_index(map, at);
    map->kinds[index] = (uint8_t)kind;
    map->layers[0].tiles[index] = drawn;
    for (map_layer *layer = map->layers; layer < map->layers + map->layer_count; layer++)
        if (layer->role == ROLE_DETAILS)
            layer->tiles[index] = TILE_NONE; /* They were drawn for what was there. */
    return true;
}
