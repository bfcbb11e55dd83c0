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
    float tilt;    /* The aiming stick is pushed this far, up to 1. */
    bool on_pad;   /* Sticks do the aiming, real ones or a touch screen's. */
    preset preset; /* It says how the keys fire and act. A gamepad is the same in both. */

    bool armed; /* `action` waits for a click on its target. */
    action_id action;
    point ordered_at; /* The last order pointed here. */
    /* The last order was hopeless, and was not sent. The HUD shows that, and clears this. */
    bool refused;
    refusal refusal;
    /* `action` was cast from a distance, with no chase. The HUD clears this too. */
    bool cast_from_afar;

    /* Each has a bit for each command. A tap counts as held until a tick has seen it. */
    uint64_t held, tapped;
    button trigger; /* COMMAND_FIRE holds this one down. */
    bool stick_muted;
    /* A cast's chase has set aside the walk in `paused_walk`, which goes on when that ends. */
    bool walk_is_paused, chase_has_begun;
    uint64_t paused_walk;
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
/* Returns whom one press would cast an action at, or NULL. */
const scene_entity *player_controls_cast_target(const player_controls *self, action_id action);
/* Gives the armed action to the character under the pointer. */
void player_controls_pick(player_controls *self);

/* Returns whether one press casts an action, and the trigger keeps firing while it is held. */
static inline bool player_controls_are_modern(const player_controls *self) {
    return self->on_pad || self->preset == PRESET_MODERN;
}
/* Returns whether the player's next shot is lobbed, so that the distance to the aim matters. */
bool player_controls_lobs(const player_controls *self);

/* Returns the distance to the pointer, as input.range. */
int32_t player_controls_range(const player_controls *self);
/* Returns how many cells a throw would go. The player must have a character. */
float player_controls_throw_reach(const player_controls *self);

/* Call after each update of the scene. */
void player_controls_watch_chase(player_controls *self);
/* Returns the input as of now. Each order and dash is returned only once. */
input player_controls_take_input(player_controls *self);
/* Call when a tick has used the last input. */
void player_controls_ticked(player_controls *self);

#endif
