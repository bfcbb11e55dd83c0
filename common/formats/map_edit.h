/* Changing one cell of a map, as a person would ask for it. */
#ifndef COMMON_FORMATS_MAP_EDIT_H
#define COMMON_FORMATS_MAP_EDIT_H

#include "common/map/tilemap.h"

/* `typed` is a cell as in a CSV map, or else the name of a kind, which takes a tile to suit it from
 * the cells nearby. The work does not depend on the map's size. */
bool map_edit_read(const tilemap *map, cell at, const char *typed, cell_change *change,
                   problem *why);

#endif
