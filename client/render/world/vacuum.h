/* Sections of the deck that vent to space: the alarm, the blow-out, and the cold that is left. All
 * of it lies under the shots and the robots. */
#ifndef CLIENT_RENDER_WORLD_VACUUM_H
#define CLIENT_RENDER_WORLD_VACUUM_H

#include "client/render/world/draw.h"
#include "client/render/world/tile_cache.h"

/* `ground` tells the deck from the space round it. */
void vacuum_draw(draw_context *context, const tile_cache *ground);

#endif
