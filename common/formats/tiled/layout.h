/* Fits what a Tiled map shows into our few layers. */
#ifndef COMMON_FORMATS_TILED_LAYOUT_H
#define COMMON_FORMATS_TILED_LAYOUT_H

#include "common/formats/tiled/collage.h"
#include "common/formats/tiled/document.h"

/* Gives `map` its layers, whose cells hold the ids of pieces in place of tiles. */
bool tiled_layout(const tiled_document *document, collage *pieces, tilemap *map, problem *why);

#endif
