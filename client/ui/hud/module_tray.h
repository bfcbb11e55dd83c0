/* The icons of the modules that a robot has. */
#ifndef CLIENT_UI_HUD_MODULE_TRAY_H
#define CLIENT_UI_HUD_MODULE_TRAY_H

#include "client/ui/hud/context.h"

/* Each family has its own. */
colour module_colour(module_id module);
void module_icon_draw(const gui_context *gui, module_id module, point at, float size);
/* Draws them from the left of `room`, closer together if there are many. */
void module_tray_draw_row(const gui_context *gui, rect room, module_set modules);

/* Draws those of the robot that the camera is on, beside its vitals. */
void module_tray_draw(const hud_context *hud);
/* How much that adds to the foot of a screen that is not compact. */
float module_tray_height(const hud_context *hud);

#endif
