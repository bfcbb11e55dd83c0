#include "common/map/terrain.h"

static void prepare(terrain *terrain) {
    const tilemap *map = &terrain->map;
    for (int i = 0, area = tilemap_area(map); i < area; i++) {
        if (map->kinds[i] <= CELL_WALL)
            continue;
        terrain->has_conveyors |= cell_kind_is_conveyor(map->kinds[i]);
        if (cell_kind_has(map->kinds[i], CELL_BREAKS))
            LIST_PUSH(terrain->breakables, tilemap_cell(map, i));
    }
    terrain->blocked = NEW_ARRAY(uint8_t, tilemap_area(map));
    tilemap_write_blocked(map, terrain->blocked);
    terrain->regions = regions_find(&terrain->map);
    terrain->graph = path_graph_build(&terrain->map);
    terrain->landmarks = path_landmarks_build(&terrain->graph, &terrain->regions);
}

static void unprepare(terrain *terrain) {
    path_landmarks_free(&terrain->landmarks);
    path_graph_free(&terrain->graph);
    regions_free(&terrain->regions);
    free(terrain->blocked);
    free(terrain->breakables.items);
    terrain->breakables = (cell_list){0};
    terrain->has_conveyors = false;
}

terrain *terrain_create(tilemap *map) {
    terrain *terrain = NEW(struct terrain);
    terrain->map = *map;
    *map = (tilemap){0};
    prepare(terrain);
    return terrain;
}

void terrain_destroy(terrain *terrain) {
    if (!terrain)
        return;
    unprepare(terrain);
    tilemap_free(&terrain->map);
    free(terrain);
}

void terrain_set_kind(terrain *terrain, cell at, cell_kind kind) {
    if (tilemap_kind(&terrain->map, at) == kind)
        return;
    unprepare(terrain);
    tilemap_set_kind(&terrain->map, at, kind);
    prepare(terrain);
}
