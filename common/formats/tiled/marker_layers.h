/* Layers of tiles that mark walls or spawns for the game, and that their mapper did not mean
 * players to see, though they are visible in Tiled. */
#ifndef COMMON_FORMATS_TILED_MARKER_LAYERS_H
#define COMMON_FORMATS_TILED_MARKER_LAYERS_H

#include "common/formats/tiled/document.h"

/* It starts with only the document and the map, which has its walls. */
typedef struct tiled_markers {
    const tiled_document *document;
    const tilemap *map;
    uint8_t *shown; /* By cell, what the other layers show; made when it is first needed. */
} tiled_markers;

/* Whether a layer holds only markers, which is logged. */
bool tiled_markers_only(tiled_markers *markers, const tiled_layer *layer);
void tiled_markers_free(tiled_markers *markers);

#endif
