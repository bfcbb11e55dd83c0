#include "common/map/teleporters.h"

void teleporters_list(const tilemap *map, teleporters *list) {
    list->count = 0;
    for (int i = 0; i < map->teleporters.count; i++) {
        const cell *ends = map->teleporters.items[i].ends;
        if (tilemap_kind(map, ends[0]) == CELL_TELEPORTER &&
            tilemap_kind(map, ends[1]) == CELL_TELEPORTER) {
            list->ends[list->count++] = ends[0];
            list->ends[list->count++] = ends[1];
        }
    }
    for (int i = 0; i < tilemap_change_count(map) && list->count < TELEPORTER_ENDS_MAX; i++) {
        const cell_change *change = &map->changes->items[i];
        if (change->kind == CELL_TELEPORTER &&
            map->kinds[tilemap_index(map, cell_change_at(change))] != CELL_TELEPORTER)
            list->ends[list->count++] = cell_change_at(change);
    }
    list->count &= ~1;
}

cell teleporters_exit(const teleporters *list, cell at) {
    for (int i = 0; i < list->count; i++)
        if (cell_equal(list->ends[i], at))
            return list->ends[i ^ 1];
    return at;
}

bool teleporters_is_dead_end(const tilemap *map, cell at) {
    for (int side = 0; side < CELL_SIDES; side++)
        if (tilemap_is_open(map, cell_beside(at, side)))
            return false;
    return true;
}
