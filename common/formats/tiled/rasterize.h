/* The cells that a Tiled object takes: those whose centres it covers. One that is too thin or
 * small to be sure of covering any takes the cells that it runs through. */
#ifndef COMMON_FORMATS_TILED_RASTERIZE_H
#define COMMON_FORMATS_TILED_RASTERIZE_H

#include "common/formats/tiled/document.h"

enum { RASTERIZE_BUDGET = 1 << 28 };

/* Gives the cells a kind, but makes no wall of a special cell. Takes the work that it does from
 * `budget`. If there is too little, it changes no cell and is false. */
bool tiled_rasterize(const tiled_object *object, int tile_size, cell_kind kind, tilemap *map,
                     int64_t *budget);

/* The cells of the map that an upright box round the object would take. */
cell_box tiled_object_cells(const tiled_object *object, int tile_size, const tilemap *map);

#endif
