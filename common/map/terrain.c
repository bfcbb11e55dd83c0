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
