/* Paints the stacks that a map shows into one new tileset. */
#ifndef COMMON_FORMATS_TILED_ATLAS_H
#define COMMON_FORMATS_TILED_ATLAS_H

#include "common/formats/tiled/images.h"
#include "common/formats/tiled/tile_stack.h"

/* `tiles` has an entry for each stack's id. Those that are not 0 are painted, and are replaced by
 * their tiles. */
bool tiled_atlas_build(tiled_images *images, tile_stack_set *stacks, tile *tiles, bytes *png,
                       problem *why);

#endif
