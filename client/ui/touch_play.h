/* What fingers do in a match. A player's work the sticks and buttons of a gamepad, and so can do
 * nothing that a gamepad cannot. */
#ifndef CLIENT_UI_TOUCH_PLAY_H
#define CLIENT_UI_TOUCH_PLAY_H

#include "client/ui/hud/hud.h"
#include "client/ui/session/client_session.h"

/* All zero is untouched. */
typedef struct touch_play {
    point aim; /* It lasts a little after the thumb has left, for a last shot or an action. */
    double aimed_at;
    double rested_at; /* The aiming stick was last at rest at this time. */
    bool firing;      /* It is holding the trigger down. */
} touch_play;

/* Returns a bit for each control that can be touched now. */
uint32_t touch_play_controls(const hud_state *hud, const client_session *session, bool steering);
/* Returns the gamepad's key that a control holds down, or KEY_NONE. */
key touch_play_key(touch_control control);
/* Returns the gamepad that the fingers stand for. */
devices touch_play_sticks(touch_play *self, const touch_controls *touch, double now);
/* Returns whether the aiming stick should hold the trigger down. */
bool touch_play_fires(touch_play *self, const touch_controls *touch, bool lobs, double now);
/* Pans, zooms or picks, for a finger that is on none of the controls. */
void touch_play_watch(spectator *spectator, const frontend *frontend, const finger *finger,
                      finger_phase phase);

#endif
