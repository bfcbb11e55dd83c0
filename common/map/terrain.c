#include "common/map/terrain.h"

static void prepare(terrain *terrain) {
    terrain->regions = regions_find(&terrain->map);
    terrain->finder = path_create(&terrain->regions);
}

static void unprepare(terrain *terrain) {
    path_destroy(terrain->finder);
    regions_free(&terrain->regions);
}

terrain *terrain_create(tilemap *map) {
    terrain *ground = NEW(terrain);
    ground->map = *map;
    *map = (tilemap){0};
    prepare(ground);
    return ground;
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
    terrain->map.wall[tilemap_index(&terrain->map, at)] = wall;
    prepare(terrain);
}
