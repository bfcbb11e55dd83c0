/* Turns controls, which change at any time, into one input a tick, and loses no quick press. */
#ifndef CLIENT_LINK_INPUT_LATCH_H
#define CLIENT_LINK_INPUT_LATCH_H

#include "common/game/input.h"

typedef struct input_latch {
    input next;
    int trigger_changes; /* Presses and releases that no tick has seen yet. */
    int32_t tapped;      /* Autofire and swing, if no tick has seen their last press. */
} input_latch;

/* Any value that is out of range is clamped. */
void input_latch_set(input_latch *self, const input *controls);
input input_latch_take(input_latch *self);

#endif
