/* Paints the pieces that a map shows into one new tileset. */
#ifndef COMMON_FORMATS_TILED_PACKING_H
#define COMMON_FORMATS_TILED_PACKING_H

#include "common/formats/tiled/collage.h"
#include "common/formats/tiled/images.h"

/* `tiles` is by piece id: nonzero for those that are needed, each of which is given its tile. */
bool tiled_pack(tiled_images *images, collage *pieces, tile *tiles, bytes *png, problem *why);

#endif
