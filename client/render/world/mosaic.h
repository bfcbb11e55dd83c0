/* The cells in view, ready painted in a texture that wraps round. A frame paints only the cells
 * that have just come into view, and draws a few large quads, whatever the map's size or layers. */
#ifndef CLIENT_RENDER_WORLD_MOSAIC_H
#define CLIENT_RENDER_WORLD_MOSAIC_H
#include "client/render/paint/texture.h"
#include "client/render/world/camera.h"
#include "common/picture/tile_painter.h"

typedef enum cover { COVER_UNPAINTED, COVER_NONE, COVER_PART, COVER_FULL } cover;

typedef struct mosaic_slot {
    cell holds;
    cover cover;
} mosaic_slot;

/* All zero, but for `overhead`, is an empty one. */
typedef struct mosaic {
    bool overhead; /* It holds the map's ROLE_OVER layers, and not the others. */
    texture surface;
    int columns, rows;
    float shown_size; /* Of a cell in the frame; `square` may be smaller. */
    mosaic_slot *slots;
    bitmap square;
} mosaic;

void mosaic_free(mosaic *cells);
void mosaic_update(mosaic *cells, tile_painter *tiles, const tilemap *map, const camera *camera);
/* One that is `lit` is opaque. */
void mosaic_draw(const mosaic *cells, canvas *canvas, const camera *camera, float opacity,
                 bool lit);
/* Refills `gaps` with the parts of the frame through which something behind would show. */
void mosaic_find_gaps(const mosaic *cells, const camera *camera, rect_list *gaps);
/* COVER_NONE out of view. */
cover mosaic_cover(const mosaic *cells, cell at);

#endif
