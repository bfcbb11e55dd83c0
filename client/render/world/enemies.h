/* The enemies and their bosses, and the warnings of their special moves. */
#ifndef CLIENT_RENDER_WORLD_ENEMIES_H
#define CLIENT_RENDER_WORLD_ENEMIES_H
#include "client/render/world/draw.h"

void enemies_draw_one(const draw_context *context, const scene_entity *entity);

#endif
