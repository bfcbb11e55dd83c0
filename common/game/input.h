/* The one record that steers a character for a tick, whoever or whatever plays it. */
#ifndef COMMON_GAME_INPUT_H
#define COMMON_GAME_INPUT_H

#include "common/game/content.h"
#include "common/map/tilemap.h"

/* 0 is nobody. An id is not used again until a billion others have been. */
typedef int32_t entity_id;
enum { ID_MAX = (1 << 30) - 1 };

enum { MOVE_FULL = 127, REWIND_TICKS_MAX = 18 };

typedef enum button { BUTTON_FIRE = 1, BUTTON_DASH = 2, BUTTON_SWING = 4, BUTTONS_ALL = 7 } button;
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
} input;

/* The part of an input that still holds on the next tick. Orders and dashes happen once. */
static inline input input_held(const input *last) {
    return (input){.move = last->move,
                   .aim = last->aim,
                   .buttons = last->buttons & ~BUTTON_DASH,
                   .rewind = last->rewind};
}

/* Gives `to` the order that `from` carries. */
static inline void input_copy_order(input *to, const input *from) {
    to->order = from->order;
    to->goal = from->goal;
    to->action = from->action;
    to->target = from->target;
}

#endif
