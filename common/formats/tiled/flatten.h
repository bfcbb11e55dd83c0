/* Flattens the layers of a Tiled map, however many there are, into our few. */
#ifndef COMMON_FORMATS_TILED_FLATTEN_H
#define COMMON_FORMATS_TILED_FLATTEN_H

#include "common/formats/tiled/document.h"
#include "common/formats/tiled/tile_stack.h"

/* Gives `map` its layers, whose cells hold the ids of stacks in place of tiles. */
bool tiled_flatten(const tiled_document *document, tile_stack_set *stacks, tilemap *map,
                   problem *why);

#endif
