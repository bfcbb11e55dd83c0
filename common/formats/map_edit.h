/* Changing one cell of a map, as a person would ask for it. */
#ifndef COMMON_FORMATS_MAP_EDIT_H
#define COMMON_FORMATS_MAP_EDIT_H

#include "common/map/tilemap.h"

/* `typed` is a cell as in a CSV map, or else "wall" or "floor", which take the tile of the nearest
 * cell of that kind. */
bool map_edit_cell(tilemap *map, cell at, const char *typed, problem *why);

#endif
