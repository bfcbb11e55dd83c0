/* The one record that steers a character for a tick, whoever or whatever plays it. */
#ifndef COMMON_GAME_INPUT_H
#define COMMON_GAME_INPUT_H

#include "common/game/content.h"
#include "common/map/tilemap.h"

/* 0 is nobody. An id is not used again until a billion others have been. */
typedef int32_t entity_id;
enum { ID_MAX = (1 << 30) - 1 };

enum { MOVE_FULL = 127, REWIND_TICKS_MAX = 18 };

/* `range` counts in these parts of a cell. */
enum { RANGE_STEP = FIXED_ONE / 4, RANGE_MAX = 127 };

typedef enum button {
    BUTTON_FIRE = 1, /* A press fires, a hold charges, and its release fires the charge. */
    BUTTON_DASH = 2,
    BUTTON_SWING = 4,    /* It swings the orb or, for a carrier, throws the item. */
    BUTTON_AUTOFIRE = 8, /* It fires for as long as it is held. */
    BUTTON_CHARGE = 16,  /* It charges, with no shot first. */
    BUTTONS_TRIGGER = BUTTON_FIRE | BUTTON_AUTOFIRE | BUTTON_CHARGE,
    BUTTONS_ALL = 31
} button;
typedef enum order { ORDER_NONE, ORDER_GOTO, ORDER_ACTION, ORDER_STOP, ORDER_COUNT } order;

typedef struct input {
    vec2 move; /* Each axis runs to MOVE_FULL, and a longer vector is no faster. */
    angle aim;
    int32_t buttons;
    int32_t rewind; /* How many ticks in the past the player sees the others. */
    int32_t order;
    cell goal;        /* For ORDER_GOTO. */
    int32_t action;   /* For ORDER_ACTION. */
    entity_id target; /* For ORDER_ACTION. */
    int32_t range;    /* How far away the aim is, for a shell. With 0 the gun chooses. */
    int32_t chassis;  /* One more than the chassis to respawn in, or 0 to leave that as it is. */
    int32_t module;   /* One more than a module to take whenever it is on offer, or 0. */
} input;

static inline int32_t input_range(fixed distance) {
    return int_clamp((distance + RANGE_STEP / 2) / RANGE_STEP, 1, RANGE_MAX);
}

/* The part of an input that still holds on the next tick. Orders and dashes happen once. */
static inline input input_held(const input *last) {
    return (input){.move = last->move,
                   .aim = last->aim,
                   .buttons = last->buttons & ~BUTTON_DASH,
                   .rewind = last->rewind,
                   .range = last->range,
                   .chassis = last->chassis,
                   .module = last->module};
}

/* Gives `to` the order that `from` carries. */
static inline void input_copy_order(input *to, const input *from) {
    to->order = from->order;
    to->goal = from->goal;
    to->action = from->action;
    to->target = from->target;
}

#endif
