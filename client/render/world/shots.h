/* Draws every shot in the scene. */
#ifndef CLIENT_RENDER_WORLD_SHOTS_H
#define CLIENT_RENDER_WORLD_SHOTS_H

#include "client/render/world/draw.h"

void shots_draw(const draw_context *context);

#endif
