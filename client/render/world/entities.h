/* Draws robots, enemies, missiles and pickups. */
#ifndef CLIENT_RENDER_WORLD_ENTITIES_H
#define CLIENT_RENDER_WORLD_ENTITIES_H

#include "client/render/world/draw.h"

void entities_draw_one(draw_context *context, const scene_entity *entity);

#endif
