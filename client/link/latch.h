/* Turns controls, which change at any time, into one input a tick, and loses no quick press. */
#ifndef CLIENT_LINK_LATCH_H
#define CLIENT_LINK_LATCH_H

#include "common/game/input.h"

typedef struct latch {
    input next;
    int trigger_changes; /* Presses and releases that no tick has seen yet. */
} latch;

/* Any value is brought into range. */
void latch_set(latch *self, const input *controls);
input latch_take(latch *self);

#endif
