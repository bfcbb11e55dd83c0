/* Cards appear under hands that are still fighting. So nothing picks one until they have shown for
 * a moment, and a click or a tap must follow a moment with none. */
#ifndef CLIENT_UI_INPUT_PRESS_GUARD_H
#define CLIENT_UI_INPUT_PRESS_GUARD_H

#include "client/ui/input/fingers.h"

#define PRESS_GUARD_SECONDS 0.6

/* Set `shown_at`, and leave the rest zero. */
typedef struct press_guard {
    double shown_at, pressed_at;
    const finger *finger; /* Its press was meant, and it has yet to lift. */
} press_guard;

static inline bool press_guard_has_shown(const press_guard *self, double now) {
    return now > self->shown_at + PRESS_GUARD_SECONDS;
}

/* These return whether a click, or a finger as it lifts, is meant. */
bool press_guard_click(press_guard *self, double now);
bool press_guard_tap(press_guard *self, const finger *finger, finger_phase phase, double now);

#endif
