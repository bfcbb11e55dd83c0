/* The cards of the chassis, along the foot of the screen while the player is dead or warming up. */
#ifndef CLIENT_UI_HUD_CHASSIS_PICKER_H
#define CLIENT_UI_HUD_CHASSIS_PICKER_H

#include "client/ui/gui/chassis_card.h"
#include "client/ui/hud/context.h"
#include "client/ui/input/press_guard.h"

/* All zero is hidden. */
typedef struct chassis_picker {
    bool shows;
    press_guard guard;
    card_grid grid; /* This is where the cards were last drawn. */
} chassis_picker;

/* `allowed` is false while a program steers, or something else has the screen. */
void chassis_picker_update(chassis_picker *self, const hud_context *hud, bool allowed);
/* These return whether a click, or a finger as it lifts, picks a chassis. */
bool chassis_picker_press(chassis_picker *self, point at, double now, chassis_id *picked);
bool chassis_picker_touch(chassis_picker *self, const finger *finger, finger_phase phase,
                          double now, chassis_id *picked);
/* Returns all that it covers, which is empty while it is hidden. */
rect chassis_picker_area(const chassis_picker *self);
void chassis_picker_draw(const chassis_picker *self, const hud_context *hud);

#endif
