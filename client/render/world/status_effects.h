/* How a robot or an enemy shows what has been done to it. */
#ifndef CLIENT_RENDER_WORLD_STATUS_EFFECTS_H
#define CLIENT_RENDER_WORLD_STATUS_EFFECTS_H
#include "client/render/world/draw.h"

/* Draws a body on LAYER_ENEMIES: iced over if frozen, and flashing if just hurt or spawned. */
void status_effects_draw_body(const draw_context *context, const scene_entity *entity,
                              sprite shape);
/* Draws the marks of being stunned, slowed, frozen, pulled, immune, shielded, tethered, recovering
 * and about to kill. `size` is 1 for a robot. */
void status_effects_draw_marks(const draw_context *context, const scene_entity *entity, float size);

#endif
