/* How a robot or an enemy shows what has been done to it. */
#ifndef CLIENT_RENDER_WORLD_CONDITIONS_H
#define CLIENT_RENDER_WORLD_CONDITIONS_H
#include "client/render/world/brush.h"

/* Draws a body on LAYER_ENEMIES: iced over if frozen, and flashing if just hurt or spawned. */
void conditions_draw_body(const brush *art, const scene_entity *who, sprite shape);
/* The marks of being stunned, slowed, frozen, pulled, shielded and about to kill. `size` is 1 for a
 * robot. */
void conditions_draw_marks(const brush *art, const scene_entity *who, float size);

#endif
