/* A tileset to paint with in Tiled, where our theme cannot be fitted as one paints. It has a tile
 * for each different cell of a map's ground, which shows what kind of cell that is. */
#ifndef COMMON_FORMATS_TILED_PALETTE_H
#define COMMON_FORMATS_TILED_PALETTE_H

#include "common/map/tilemap.h"

enum { PALETTE_WALL = 3 }; /* The first four are _, -, 0_0 and 0-0. */

typedef struct palette {
    LIST(uint32_t) codes; /* In rising order. */
    int columns, rows;
    bool has_tiles; /* The map is not one of bare cells alone. */
} palette;

/* Unless the map has the fitted theme, it has only the first four cells and one of each special
 * kind. The caller frees the list. */
palette palette_of(const tilemap *map);

/* The tile for a cell of a map with the fitted theme, before its flips. A teleporter is an object
 * in Tiled, so this gives the floor beneath it. */
int palette_find_cell(const palette *palette, const tilemap *map, int index);
int palette_find_special(const palette *palette, cell_kind kind);
tile palette_tile(const palette *palette, int id, cell_kind *kind);

/* A PNG, which the caller frees. */
bytes palette_paint(const palette *palette, int tile_size);

#endif
