/* A map, and what has been precomputed to find paths on it. Searches only read it, so any number of
 * threads may share one. */
#ifndef COMMON_MAP_TERRAIN_H
#define COMMON_MAP_TERRAIN_H

#include "common/map/path_landmarks.h"

typedef struct terrain {
    tilemap map;
    regions regions;
    path_graph graph;
    path_landmarks landmarks;
} terrain;

/* Takes over what `map` holds, and leaves it empty. */
terrain *terrain_create(tilemap *map);
void terrain_destroy(terrain *terrain);

/* Builds or removes a wall at a cell of the map, and leaves the terrain as if it had been created
 * so. The tiles that are drawn do not change. */
void terrain_set_wall(terrain *terrain, cell at, bool wall);

#endif
