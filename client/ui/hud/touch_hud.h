/* The sticks and buttons of a touch screen, with their cooldowns. */
#ifndef CLIENT_UI_HUD_TOUCH_HUD_H
#define CLIENT_UI_HUD_TOUCH_HUD_H

#include "client/ui/hud/context.h"
#include "client/ui/input/touch_controls.h"

/* Fills the screen round a letterboxed view. */
void touch_hud_draw_surround(const gui_context *gui);
/* These draw the controls that steer a character, and all the others. A button whose bit is in
 * `switched_on` is lit, and the camera's bears `camera_name`. */
void touch_hud_draw_steering(const hud_context *hud, const touch_controls *touch);
void touch_hud_draw_buttons(const gui_context *gui, const touch_controls *touch,
                            uint32_t switched_on, const char *camera_name);

#endif
