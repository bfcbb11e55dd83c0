/* The cells that a Tiled object blocks: those whose centres it covers. One that is too thin or
 * small to be sure of covering any blocks the cells that it runs through. */
#ifndef COMMON_FORMATS_TILED_RASTERIZE_H
#define COMMON_FORMATS_TILED_RASTERIZE_H

#include "common/formats/tiled/document.h"

/* Takes the work that it does from `budget`. If there is too little, it changes no cell and is
 * false. */
bool tiled_rasterize(const tiled_object *object, int tile_size, tilemap *map, int64_t *budget);

#endif
