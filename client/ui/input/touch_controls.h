/* Which finger holds which stick or button. A finger keeps the control that it came down on,
 * wherever it slides. */
#ifndef CLIENT_UI_INPUT_TOUCH_CONTROLS_H
#define CLIENT_UI_INPUT_TOUCH_CONTROLS_H

#include "client/ui/input/fingers.h"
#include "client/ui/input/touch_layout.h"

enum { STICK_TRAVEL = 40 };

typedef struct touch_hold {
    const finger *finger; /* It is NULL while nothing holds the control. */
    point origin;         /* A stick floats to where its finger came down. */
} touch_hold;

/* All zero shows nothing. */
typedef struct touch_controls {
    point size;     /* This is the size of the screen. */
    uint32_t shown; /* It has a bit for each control that can be touched. */
    bool used;      /* The aiming stick has been taken at least once. */
    touch_hold holds[TOUCH_COUNT];
} touch_controls;

static inline bool touch_controls_shows(const touch_controls *self, touch_control control) {
    return self->shown >> control & 1;
}
static inline bool touch_controls_is_held(const touch_controls *self, touch_control control) {
    return self->holds[control].finger != NULL;
}

/* Follows a finger, and returns the control that it holds or has just let go, or TOUCH_COUNT. */
touch_control touch_controls_handle(touch_controls *self, const finger *finger, finger_phase phase);
/* Returns whether a finger that was lifted was still on its control. */
bool touch_controls_is_on(const touch_controls *self, touch_control control, const finger *finger);
/* Returns how far a control is dragged. It is no longer than 1, and is zero at rest. */
point touch_controls_tilt(const touch_controls *self, touch_control control);

#endif
