#include "common/map/terrain.h"

static void prepare(terrain *terrain) {
    terrain->regions = regions_find(&terrain->map);
    terrain->graph = path_graph_build(&terrain->map);
    terrain->landmarks = path_landmarks_build(&terrain->graph, &terrain->regions);
}

static void unprepare(terrain *terrain) {
    path_landmarks_free(&terrain->landmarks);
    path_graph_free(&terrain->graph);
    regions_free(&terrain->regions);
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

void terrain_set_wall(terrain *terrain, cell at, bool wall) {
    if (tilemap_is_wall(&terrain->map, at) == wall)
        return;
    unprepare(terrain);
    terrain->map.kinds[tilemap_index(&terrain->map, at)] = wall;
    prepare(terrain);
}
