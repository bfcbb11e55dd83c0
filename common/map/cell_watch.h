/* Finds which cells of a map have changed since the last look. The work depends on how many cells
 * differ from the map as loaded, and not on its size. */
#ifndef COMMON_MAP_CELL_WATCH_H
#define COMMON_MAP_CELL_WATCH_H

#include "common/map/tilemap.h"

/* All zero has seen the map as loaded. */
typedef struct cell_watch {
    LIST(cell_change) seen;
    cell_list changed; /* What the last update found, row by row. */
} cell_watch;

void cell_watch_update(cell_watch *watch, const tilemap *map);
/* Call it before looking at another map. */
void cell_watch_reset(cell_watch *watch);
void cell_watch_free(cell_watch *watch);

#endif
