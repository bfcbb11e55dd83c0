/* Turns SDL's keyboard, mouse, gamepad and touch events into key presses, a pointer, two sticks and
 * fingers. */
#ifndef CLIENT_UI_INPUT_DEVICES_H
#define CLIENT_UI_INPUT_DEVICES_H

#include "client/scene/point.h"
#include "client/ui/input/fingers.h"
#include "client/ui/input/key.h"

typedef enum key_action { KEY_ACTION_PRESS, KEY_ACTION_REPEAT, KEY_ACTION_RELEASE } key_action;

typedef struct devices {
    void (*on_key)(void *context, key which, key_action action);
    void *context;

    point pointer;   /* It is in the window's units. */
    point walk, aim; /* Each stick is no longer than 1, and is zero at rest. */
    bool on_pad;     /* A gamepad was used more lately than the keyboard or mouse. */
    bool on_touch;   /* A finger was used more lately than any of those. */
    bool typing;     /* A field is open, so a key may come from a keyboard on the screen. */
    fingers fingers;

    float axes[SDL_CONTROLLER_AXIS_MAX];
    bool pad_down[KEY_COUNT];
    key repeating; /* A gamepad has no key repeat of its own. */
    double repeat_at;
} devices;

static inline bool devices_on_mouse(const devices *devices) {
    return !devices->on_pad && !devices->on_touch;
}

void devices_handle(devices *devices, const SDL_Event *event, double now);
/* Call once a frame. */
void devices_repeat(devices *devices, double now);

#endif
