/* Turns what a Tiled map shows into our layers and one tileset. */
#ifndef COMMON_FORMATS_TILED_GRAPHICS_H
#define COMMON_FORMATS_TILED_GRAPHICS_H

#include "common/formats/tiled/document.h"

/* The property of a tileset that we wrote, and its values. */
#define ORIGIN_PROPERTY "orbyard"
#define ORIGIN_BUILTIN "builtin" /* A copy of the shipped sheet. */
/* Each tile stands for a cell of a map with the fitted theme, which CELL_PROPERTY gives as in a
 * CSV. */
#define ORIGIN_PALETTE "palette"
#define CELL_PROPERTY "cell"

/* The map must have its size and its walls, and no layers yet. */
bool tiled_graphics_build(const tiled_document *document, tilemap *map, problem *why);

#endif
