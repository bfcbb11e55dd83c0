/* What moves or shines on the special cells in view. Their still pictures are in the tile cache. */
#ifndef CLIENT_RENDER_WORLD_LIVE_CELLS_H
#define CLIENT_RENDER_WORLD_LIVE_CELLS_H
#include "client/render/world/draw.h"

/* Call it after the ground is drawn, and before anything that stands on it. */
void live_cells_draw(const draw_context *context, const tilemap *map);

#endif
