/* A tileset to paint with in Tiled, where our theme cannot be fitted as one paints. It has a tile
 * for each different cell of a map's ground, which shows what kind of cell that is. */
#ifndef COMMON_FORMATS_TILED_PALETTE_H
#define COMMON_FORMATS_TILED_PALETTE_H

#include "common/map/tilemap.h"

enum { PALETTE_WALL = 3 }; /* The first four are _, -, 0_0 and 0-0. */

typedef struct palette {
    LIST(uint32_t) codes; /* In rising order. */
    int columns, rows;
} palette;

/* It has only the first four cells, unless the map has the fitted theme. The caller frees the list.
 */
palette palette_of(const tilemap *map);

int palette_find(const palette *palette, tile drawn, bool wall);
tile palette_tile(const palette *palette, int id, bool *wall);

/* A PNG, which the caller frees. */
bytes palette_paint(const palette *palette, const tilemap *map, int tile_size);

#endif
