/* What a robot carries: its gun and the charge in it, its orb, and its boosters. */
#ifndef CLIENT_RENDER_WORLD_GEAR_H
#define CLIENT_RENDER_WORLD_GEAR_H
#include "client/render/world/draw.h"

point gear_muzzle(const draw_context *context, const scene_entity *owner);
/* Returns where a shot that it fired now along `heading` would stop, if it hit nobody. */
point gear_shot_end(const draw_context *context, const scene_entity *owner, float heading,
                    bool charged);
point gear_orb_position(const draw_context *context, const scene_entity *owner);

/* Call before drawing the robot with `behind` true, and after it with false. */
void gear_draw_held(const draw_context *context, const scene_entity *owner, bool behind,
                    float opacity);
void gear_draw_powers(draw_context *context, const scene_entity *owner);

#endif
