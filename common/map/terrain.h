/* A map made ready to play on. */
#ifndef COMMON_MAP_TERRAIN_H
#define COMMON_MAP_TERRAIN_H

#include "common/map/path.h"

typedef struct terrain {
    tilemap map;
    regions regions;
    path_finder *finder;
} terrain;

/* Takes over what `map` holds, and leaves it empty. */
terrain *terrain_create(tilemap *map);
void terrain_destroy(terrain *ground);

#endif
