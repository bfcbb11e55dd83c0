/* The cells that a Tiled object blocks: those whose centres it covers. One that is too thin or
 * small to be sure of covering any blocks the cells that it runs through. */
#ifndef COMMON_FORMATS_TILED_SHAPE_H
#define COMMON_FORMATS_TILED_SHAPE_H

#include "common/formats/tiled/document.h"

/* Spends from `effort`, and does nothing but fail if there is too little. */
bool tiled_shape_block(const tiled_object *object, int tile_size, tilemap *map, int64_t *effort);

#endif
