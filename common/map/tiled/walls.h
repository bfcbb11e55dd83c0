/* Which cells of a Tiled map block. */
#ifndef COMMON_MAP_TILED_WALLS_H
#define COMMON_MAP_TILED_WALLS_H

#include "common/map/tiled/document.h"

/* Builds the map's walls, and logs where they came from. */
bool tiled_walls_build(const tiled_document *document, tilemap *map, problem *why);

#endif
