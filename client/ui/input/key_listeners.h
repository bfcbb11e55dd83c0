/* Key listeners. Each hears a command go down, be held for a frame, and come up. A command with
 * two keys is down while either is. */
#ifndef CLIENT_UI_INPUT_KEY_LISTENERS_H
#define CLIENT_UI_INPUT_KEY_LISTENERS_H

#include "client/ui/input/bindings.h"

typedef enum edge { EDGE_DOWN, EDGE_HELD, EDGE_UP } edge;

typedef struct key_event {
    command command;
    edge edge;
    key key;
} key_event;
typedef void key_listener(void *context, const key_event *event);

enum { LISTENERS_MAX = 4 };

/* All zero has no listener, and nothing down. */
typedef struct key_listeners {
    struct {
        key_listener *callback;
        void *context;
    } all[LISTENERS_MAX];
    int count;
    /* What each key asked for when it went down, plus 1, so that rebinding leaves nothing stuck. */
    uint8_t holding[KEY_COUNT];
    uint8_t keys_down[COMMAND_COUNT];
} key_listeners;

void key_listeners_add(key_listeners *listeners, key_listener *callback, void *context);

void key_listeners_press(key_listeners *listeners, const bindings *bindings, key pressed);
void key_listeners_release(key_listeners *listeners, key released);
/* Makes a command go down and come up, with no key. */
void key_listeners_tap(const key_listeners *listeners, command command);
/* Call it when input goes elsewhere: to a menu, a text field or another window. */
void key_listeners_release_all(key_listeners *listeners);
/* Call once a frame. */
void key_listeners_hold(const key_listeners *listeners);

#endif
