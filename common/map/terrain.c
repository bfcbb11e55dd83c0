#include "common/map/terrain.h"

static void prepare(terrain *ground) {
    ground->regions = regions_find(&ground->map);
    ground->finder = path_create(&ground->regions);
}

static void unprepare(terrain *ground) {
    path_destroy(ground->finder);
    regions_free(&ground->regions);
}

terrain *terrain_create(tilemap *map) {
    terrain *ground = NEW(terrain);
    ground->map = *map;
    *map = (tilemap){0};
    prepare(ground);
    return ground;
}

void terrain_destroy(terrain *ground) {
    if (!ground)
        return;
    unprepare(ground);
    tilemap_free(&ground->map);
    free(ground);
}

void terrain_set_wall(terrain *ground, cell at, bool wall) {
    if (tilemap_is_wall(&ground->map, at) == wall)
        return;
    unprepare(ground);
    ground->map.wall[tilemap_index(&ground->map, at)] = wall;
    prepare(ground);
}
