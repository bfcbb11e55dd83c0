/* The keys and fingers that are for other people and not for the fight: pings, emotes, votes, and
 * coming back from being idle. */
#ifndef CLIENT_UI_SOCIAL_CONTROLS_H
#define CLIENT_UI_SOCIAL_CONTROLS_H

#include "client/ui/hud/hud.h"

/* Set all but the last member. */
typedef struct social_controls {
    frontend *frontend;
    hud_state *hud;
    const player_controls *controls;
    net_client *const *client; /* What it points to is NULL in a replay. */
    const finger *finger;      /* This one was taken as it came down. */
} social_controls;

/* These two return whether they have taken the key or the finger. */
bool social_controls_press(social_controls *self, key pressed);
bool social_controls_touch(social_controls *self, const finger *finger, finger_phase phase);
/* It is a key_listener, whose context is the controls. */
void social_controls_on_key(void *context, const key_event *event);
/* The wheel stays open until something is chosen. */
void social_controls_open_wheel(const social_controls *self);

#endif
