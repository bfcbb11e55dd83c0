/* Turns a player's commands, pointer and sticks into the input that steers their character. */
#ifndef CLIENT_UI_INPUT_PLAYER_CONTROLS_H
#define CLIENT_UI_INPUT_PLAYER_CONTROLS_H

#include "client/scene/scene.h"
#include "client/ui/input/devices.h"
#include "client/ui/input/key_listeners.h"

typedef struct player_controls {
    const scene *scene;
    point pointer; /* It is in cells. On a gamepad it is held out in front of the character. */
    point aim;     /* Its length is 1. */
    point stick;

    bool armed; /* `action` waits for a click on its target. */
    action_id action;
    point ordered_at; /* The last order pointed here. */
    /* The last order was hopeless, and was not sent. The HUD shows that, and clears this. */
    bool refused;
    refusal refusal;

    /* Each has a bit for each command. A tap counts as held until a tick has seen it. */
    uint32_t held, tapped;
    bool stick_muted;
    input once; /* This order or dash goes into the next input only. */
} player_controls;

player_controls player_controls_create(const scene *scene);

/* `mouse` is in cells. */
void player_controls_point(player_controls *self, const devices *devices, point mouse);
/* It is a key_listener, whose context is the controls. */
void player_controls_on_key(void *context, const key_event *event);
/* Arms an action, or disarms it. */
void player_controls_arm(player_controls *self, action_id chosen);
/* Returns whom the armed action's key would target if it were pressed again, or NULL. */
const scene_entity *player_controls_default_target(const player_controls *self);
/* Gives the armed action to the character under the pointer. */
void player_controls_pick(player_controls *self);

/* Returns the input as of now. Each order and dash is returned only once. */
input player_controls_take_input(player_controls *self);
/* Call when a tick has used the last input. */
void player_controls_ticked(player_controls *self);

#endif
