/* A* over the corners of the map as it was loaded. It knows nothing of changed cells, teleporters
 * or conveyors, and is fast at any distance. */
#ifndef COMMON_MAP_PATH_BY_CORNERS_H
#define COMMON_MAP_PATH_BY_CORNERS_H

#include "common/map/path_finder.h"

/* The ends must be in one region. */
path path_by_corners(path_finder *finder, const terrain *terrain, const path_query *query);

#endif
