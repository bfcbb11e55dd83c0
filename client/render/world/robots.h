/* A robot of any chassis, whose art is found by the chassis's name. */
#ifndef CLIENT_RENDER_WORLD_ROBOTS_H
#define CLIENT_RENDER_WORLD_ROBOTS_H
#include "client/render/world/draw.h"

void robots_draw_one(draw_context *context, const scene_entity *entity);

#endif
