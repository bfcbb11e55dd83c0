/* Paints the pieces that a map shows into one new tileset. */
#ifndef COMMON_MAP_TILED_PACKING_H
#define COMMON_MAP_TILED_PACKING_H

#include "common/map/tiled/collage.h"
#include "common/map/tiled/images.h"

/* `tiles` is by piece id: nonzero for those that are needed, each of which is given its tile. */
bool tiled_pack(tiled_images *images, collage *pieces, tile *tiles, bytes *png, problem *why);

#endif
