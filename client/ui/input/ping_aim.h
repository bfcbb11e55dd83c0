/* Works out what a ping is of, from where the player aims. */
#ifndef CLIENT_UI_INPUT_PING_AIM_H
#define CLIENT_UI_INPUT_PING_AIM_H

#include "client/ui/input/player_controls.h"

/* Returns the ping of what is at a place on the map. That of the player itself calls for help. */
callout ping_at(const scene *scene, point at);
/* Does the same for the mouse, or for the line that a stick aims along. */
callout ping_aimed(const player_controls *controls);

#endif
