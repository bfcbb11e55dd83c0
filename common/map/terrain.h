/* A map, and what has been precomputed to find paths on it. Searches only read it, so any number of
 * threads may share one. */
#ifndef COMMON_MAP_TERRAIN_H
#define COMMON_MAP_TERRAIN_H

#include "common/map/path_landmarks.h"

typedef struct terrain {
    tilemap map;
    cell_list breakables; /* Its crates and barrels as loaded, row by row. */
    uint8_t *blocked;     /* 1 for each cell that could not be walked on as loaded, row by row. */
    bool has_conveyors;
    regions regions;
    path_graph graph;
    path_landmarks landmarks;
} terrain;

/* Takes over what `map` holds, and leaves it empty. */
terrain *terrain_create(tilemap *map);
void terrain_destroy(terrain *terrain);

/* Gives a cell another kind, and prepares the whole terrain again, as if it had been created so.
 * The tiles that are drawn do not change. In play, use a live_terrain instead. */
void terrain_set_kind(terrain *terrain, cell at, cell_kind kind);

#endif
