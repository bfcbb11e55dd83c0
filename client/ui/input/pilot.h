/* Turns a player's commands, pointer and sticks into the input that steers their character. */
#ifndef CLIENT_UI_INPUT_PILOT_H
#define CLIENT_UI_INPUT_PILOT_H

#include "client/scene/scene.h"
#include "client/ui/input/devices.h"
#include "client/ui/input/listeners.h"

typedef struct pilot {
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
} pilot;

pilot pilot_create(const scene *scene);

/* `mouse` is in cells. */
void pilot_point(pilot *self, const devices *devices, point mouse);
/* A key_listener. */
void pilot_hear(void *context, const key_event *heard);
/* Arms an action, or disarms it. */
void pilot_arm(pilot *self, action_id chosen);
/* Who the armed action's key would give it to, if pressed again. Or NULL. */
const scene_entity *pilot_default_target(const pilot *self);
/* Gives the armed action to the character under the pointer. */
void pilot_pick(pilot *self);

/* The input as of now. Orders and dashes are given out once. */
input pilot_take_input(pilot *self);
/* Call when a tick has used the last input. */
void pilot_ticked(pilot *self);

#endif
