/* The wheel of pings and emotes. A tap of its key pings what is aimed at. A hold opens the wheel,
 * and letting go sends what is pointed at. For a finger it stays open until the next tap. */
#ifndef CLIENT_UI_HUD_CALLOUT_WHEEL_H
#define CLIENT_UI_HUD_CALLOUT_WHEEL_H

#include "client/ui/hud/context.h"

/* All zero is closed. */
typedef struct callout_wheel {
    bool is_held, is_open;
    double began_at;
    point centre;
    int slot;      /* The one that is pointed at, from 1; or 0. */
    callout aimed; /* This is the ping of what was aimed at when it began. */
} callout_wheel;

void callout_wheel_begin(callout_wheel *self, const frontend *frontend, callout aimed);
/* Call once a frame. */
void callout_wheel_update(callout_wheel *self, const frontend *frontend);
/* Points at a place on the screen, and returns whether that is on the wheel at all. */
bool callout_wheel_point(callout_wheel *self, point at);
/* Closes it. Returns false if nothing was chosen. */
bool callout_wheel_finish(callout_wheel *self, callout *chosen);
void callout_wheel_draw(const callout_wheel *self, const hud_context *hud);

#endif
