#include "common/map/terrain.h"

terrain *terrain_create(tilemap *map) {
    terrain *ground = NEW(terrain);
    ground->map = *map;
    *map = (tilemap){0};
    ground->regions = regions_find(&ground->map);
    ground->finder = path_create(&ground->regions);
    return ground;
}

void terrain_destroy(terrain *ground) {
    if (!ground)
        return;
    path_destroy(ground->finder);
    regions_free(&ground->regions);
    tilemap_free(&ground->map);
    free(ground);
}

void terrain_set_wall(terrain *ground, cell at, bool wall) {
    ground->map.wall[tilemap_index(&ground->map, at)] = wall;
    regions_free(&ground->regions);
    ground->regions = regions_find(&ground->map);
}
