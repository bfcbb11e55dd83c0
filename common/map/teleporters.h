/* Which teleporters lead where, as the cells now are. A pair works while both its ends stand, and
 * those added in play pair off row by row, so that the pairs never depend on history. */
#ifndef COMMON_MAP_TELEPORTERS_H
#define COMMON_MAP_TELEPORTERS_H

#include "common/map/tilemap.h"

/* There is room for as many again as a map may have. */
enum { TELEPORTER_ENDS_MAX = 4 * MAP_TELEPORTERS_MAX };

/* The end at index i leads to the one at i ^ 1. */
typedef struct teleporters {
    int count;
    cell ends[TELEPORTER_ENDS_MAX];
} teleporters;

void teleporters_list(const tilemap *map, teleporters *list);
/* Where a step onto `at` ends, which is `at` itself unless that is one of a pair. */
cell teleporters_exit(const teleporters *list, cell at);
bool teleporters_is_dead_end(const tilemap *map, cell at); /* No floor is beside it. */

#endif
