/* Turns a player's commands, pointer and sticks into the input that steers their character. */
#ifndef CLIENT_UI_INPUT_PLAYER_CONTROLS_H
#define CLIENT_UI_INPUT_PLAYER_CONTROLS_H

#include "client/scene/scene.h"
#include "client/ui/input/devices.h"
#include "client/ui/input/key_listeners.h"

typedef struct player_controls {
    const scene *scene;
    point pointer; /* In cells. On a gamepad it is held out in front of the character. */
    point aim;     /* Of length 1. */
    point stick;

    bool armed; /* `action` waits for a click on its target. */
    action_id action;
    point ordered_at; /* Where the last order pointed. */
    bool refused;     /* It was not worth sending. Whoever shows that clears this. */
    refusal refusal;

    /* A bit for each command. A tap counts as held until a tick has seen it. */
    uint32_t held, tapped;
    bool stick_muted;
    input once; /* What happens only once. */
} player_controls;

player_controls player_controls_create(const scene *scene);

/* `mouse` is in cells. */
void player_controls_point(player_controls *self, const devices *devices, point mouse);
/* A key_listener. */
void player_controls_on_key(void *context, const key_event *event);
/* Arms an action, or disarms it. */
void player_controls_arm(player_controls *self, action_id chosen);
/* Who the armed action's key would give it to, if pressed again. Or NULL. */
const scene_entity *player_controls_default_target(const player_controls *self);
/* Gives the armed action to the character under the pointer. */
void player_controls_pick(player_controls *self);

/* The input as of now. Orders and dashes are given out once. */
input player_controls_take_input(player_controls *self);
/* Call when a tick has used the last input. */
void player_controls_ticked(player_controls *self);

#endif
