/* The looks of piece that cover their whole box. */
#ifndef CLIENT_RENDER_WORLD_PLACES_H
#define CLIENT_RENDER_WORLD_PLACES_H

#include "client/render/world/draw.h"

void places_draw_zone(draw_context *context, const scene_entity *zone);
void places_draw_net(draw_context *context, const scene_entity *net);
void places_draw_door(draw_context *context, const scene_entity *door);
void places_draw_base(draw_context *context, const scene_entity *base);
void places_draw_fire(draw_context *context, const scene_entity *fire);
/* Edges a hazard with stripes, so that where it hurts is plain whatever its look. */
void places_mark_hazard(const draw_context *context, const scene_entity *hazard);

#endif
