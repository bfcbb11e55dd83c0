/* Which cells of a Tiled map block. */
#ifndef COMMON_FORMATS_TILED_WALLS_H
#define COMMON_FORMATS_TILED_WALLS_H

#include "common/formats/tiled/document.h"

/* Builds the map's walls wherever it has no special cell, and logs where they came from. */
bool tiled_walls_build(const tiled_document *document, tilemap *map, problem *why);

#endif
