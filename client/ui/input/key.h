/* Anything that can be pressed: a keyboard scancode, or part of a mouse or gamepad. */
#ifndef CLIENT_UI_INPUT_KEY_H
#define CLIENT_UI_INPUT_KEY_H

#include <SDL.h>

#include "common/base/problem.h"

typedef int key;
enum {
    KEY_NONE = SDL_SCANCODE_UNKNOWN,
    KEY_MOUSE_LEFT = SDL_NUM_SCANCODES, /* The five buttons are in SDL's order. */
    KEY_MOUSE_MIDDLE,
    KEY_MOUSE_RIGHT,
    KEY_MOUSE_BACK,
    KEY_MOUSE_FORWARD,
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
    KEY_PAD_A, /* The buttons from here to KEY_PAD_RIGHT are in SDL's order. */
    KEY_PAD_B,
    KEY_PAD_X,
    KEY_PAD_Y,
    KEY_PAD_BACK,
    KEY_PAD_GUIDE,
    KEY_PAD_START,
    KEY_PAD_LEFT_STICK,
    KEY_PAD_RIGHT_STICK,
    KEY_PAD_LEFT_BUMPER,
    KEY_PAD_RIGHT_BUMPER,
    KEY_PAD_UP,
    KEY_PAD_DOWN,
    KEY_PAD_LEFT,
    KEY_PAD_RIGHT,
    KEY_PAD_LEFT_TRIGGER,
    KEY_PAD_RIGHT_TRIGGER,
    KEY_STICK_UP, /* The left stick, pushed far enough to work a menu. */
    KEY_STICK_DOWN,
    KEY_STICK_LEFT,
    KEY_STICK_RIGHT,
    KEY_COUNT
};

static inline bool key_is_pad(key which) {
    return which >= KEY_PAD_A;
}

/* Holding a key that confirms or cancels must not do so again on the next screen. */
bool key_may_repeat(key which);

/* Returns a key's name in the settings file, which is the same on every keyboard layout. */
const char *key_name(key which);
/* Finds a key of the keyboard or mouse by its name in the settings file. */
bool key_parse(const char *name, key *found, problem *why);
bool key_is_bindable(key which);

/* Returns what is printed on a key, in few letters. The text lasts until the next call. */
const char *key_label(key which);

/* What a key means in a menu. */
typedef enum navigation {
    NAV_NONE,
    NAV_UP,
    NAV_DOWN,
    NAV_LEFT,
    NAV_RIGHT,
    NAV_CHOOSE,
    NAV_BACK
} navigation;

navigation key_navigation(key pressed);

#endif
