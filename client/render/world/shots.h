/* Draws every shot in the scene. */
#ifndef CLIENT_RENDER_WORLD_SHOTS_H
#define CLIENT_RENDER_WORLD_SHOTS_H

#include "client/render/world/draw.h"

void shots_draw(const draw_context *context);
/* Returns NULL if that kind has no art. */
const image *shots_picture(const canvas *canvas, shot_kind kind, bool hostile, double time);

#endif
