#include "common/ai/ground.h"

#include <string.h>

enum { COPIED_AREA_MAX = 4096 };

void ground_update(ground *ground, const terrain *terrain) {
    const tilemap *map = &terrain->map;
    int area = tilemap_area(map);
    ground->map = *map;
    ground->blocked = terrain->blocked;
    if (!tilemap_is_changed(map) || area > COPIED_AREA_MAX)
        return;
    uint8_t *kinds = LIST_RESERVE(ground->copies, 2 * area), *blocked = kinds + area;
    /* A memcpy of bounded size would become a string instruction, which is slow to start. */
    memmove(kinds, map->kinds, (size_t)area);
    memmove(blocked, terrain->blocked, (size_t)area);
    for (int i = 0; i < map->changes->count; i++) {
        cell_change change = map->changes->items[i];
        int index = tilemap_index(map, cell_change_at(&change));
        kinds[index] = (uint8_t)change.kind;
        blocked[index] = cell_kind_has((cell_kind)change.kind, CELL_BLOCKS_WALKING);
    }
    ground->map.kinds = kinds;
    ground->map.changes = NULL;
    ground->blocked = blocked;
}

void ground_free(ground *ground) {
    free(ground->copies.items);
}
