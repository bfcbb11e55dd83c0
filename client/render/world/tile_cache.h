/* The cells in view, ready painted in a texture that wraps round. A frame paints only the cells
 * that have just come into view or changed, and draws a few large quads, whatever the map's size or
 * layers. */
#ifndef CLIENT_RENDER_WORLD_TILE_CACHE_H
#define CLIENT_RENDER_WORLD_TILE_CACHE_H
#include "client/render/gl/texture.h"
#include "client/render/world/camera.h"
#include "common/picture/tile_painter.h"

typedef enum cover { COVER_UNPAINTED, COVER_NONE, COVER_PART, COVER_FULL } cover;

typedef struct tile_cache_slot {
    cell holds;
    cover cover;
    uint64_t stamp; /* It is from tile_painter_stamp. */
} tile_cache_slot;

/* A cache is empty when all but `overhead` is zero.
 *
 * Each cell has one slot, at its coordinates modulo the grid. The grid is larger than the view,
 * so two cells that are both in view never share a slot, and a slot that is overwritten was out
 * of view. */
typedef struct tile_cache {
    bool overhead; /* It holds the map's ROLE_OVER layers, and not the others. */
    texture texture;
    int columns, rows;
    float shown_size; /* A cell is this large in the frame, though `square` may be smaller. */
    tile_cache_slot *slots;
    bitmap square;
} tile_cache;

void tile_cache_free(tile_cache *cache);
void tile_cache_update(tile_cache *cache, tile_painter *tiles, const tilemap *map,
                       const camera *camera);
/* If it is `lit`, `opacity` is ignored. */
void tile_cache_draw(const tile_cache *cache, canvas *canvas, const camera *camera, float opacity,
                     bool lit);
/* Refills `gaps` with the parts of the frame through which something behind would show. */
void tile_cache_find_gaps(const tile_cache *cache, const camera *camera, rect_list *gaps);
/* Returns COVER_NONE for a cell that is out of view. */
cover tile_cache_cover(const tile_cache *cache, cell at);

#endif
