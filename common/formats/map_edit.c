#include "common/formats/map_edit.h"

#include <strings.h>

#include "common/formats/map_cell.h"
#include "common/picture/tileset.h"

enum { NEARBY = 32, SAMPLES_A_SIDE = 32 };

/* TILE_NONE if that cell is of another kind. */
static tile tile_if(const tilemap *map, cell at, cell_kind kind) {
    return tilemap_contains(map, at) && tilemap_kind(map, at) == kind
               ? tilemap_tile(map, map->layers, at)
               : TILE_NONE;
}

/* With no cell of that kind nearby, a sample of the whole map stands in for the rest. */
static tile nearest_tile(const tilemap *map, cell at, cell_kind kind) {
    tile found = TILE_NONE;
    for (int distance = 0; distance <= NEARBY; distance++)
        for (int down = -distance; down <= distance; down++) {
            int across = distance - int_abs(down);
            if ((found = tile_if(map, (cell){at.x - across, at.y + down}, kind)) ||
                (found = tile_if(map, (cell){at.x + across, at.y + down}, kind)))
                return found;
        }
    for (int y = 0; y < map->height && !found; y += map->height / SAMPLES_A_SIDE + 1)
        for (int x = 0; x < map->width && !found; x += map->width / SAMPLES_A_SIDE + 1)
            found = tile_if(map, (cell){x, y}, kind);
    return found ? found : tile_at(0, 0);
}

static bool read_name(const char *typed, cell_kind *kind) {
    for (*kind = CELL_FLOOR; *kind < CELL_STORED_KIND_COUNT; ++*kind)
        if (strcasecmp(typed, cell_kinds[*kind].name) == 0)
            return true;
    return map_cell_parse_word(typed, kind);
}

bool map_edit_read(const tilemap *map, cell at, const char *typed, cell_change *change,
                   problem *why) {
    tile drawn = TILE_NONE;
    cell_kind kind;
    bool named = read_name(typed, &kind);
    if (named && kind != CELL_PIT)
        drawn = nearest_tile(map, at, kind == CELL_WALL ? CELL_WALL : CELL_FLOOR);
    if (!named && !map_cell_parse(typed, &drawn, &kind))
        return FAIL(
            why, "'%.40s' is not wall, floor, a kind such as pit or crate, or a cell such as 3_1",
            typed);
    *change = (cell_change){(int16_t)at.x, (int16_t)at.y, (int32_t)kind, drawn};
    return tileset_check_ground(map, drawn, why);
}
