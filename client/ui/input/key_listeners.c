#include "client/ui/input/key_listeners.h"

#include <assert.h>

static void notify(const key_listeners *listeners, key_event event) {
    for (int i = 0; i < listeners->count; i++)
        listeners->all[i].callback(listeners->all[i].context, &event);
}

void key_listeners_add(key_listeners *listeners, key_listener *callback, void *context) {
    assert(listeners->count < LISTENERS_MAX);
    listeners->all[listeners->count].callback = callback;
    listeners->all[listeners->count++].context = context;
}

void key_listeners_press(key_listeners *listeners, const bindings *bindings, key pressed) {
    if (listeners->holding[pressed])
        return;
    for (command command = 0; command < COMMAND_COUNT; command++) {
        if (!bindings_match(bindings, command, pressed))
            continue;
        listeners->holding[pressed] = (uint8_t)(command + 1);
        if (listeners->keys_down[command]++ == 0)
            notify(listeners, (key_event){command, EDGE_DOWN, pressed});
        return;
    }
}

void key_listeners_release(key_listeners *listeners, key released) {
    if (!listeners->holding[released])
        return;
    command asked = (command)(listeners->holding[released] - 1);
    listeners->holding[released] = 0;
    if (--listeners->keys_down[asked] == 0)
        notify(listeners, (key_event){asked, EDGE_UP, released});
}

void key_listeners_tap(const key_listeners *listeners, command command) {
    notify(listeners, (key_event){command, EDGE_DOWN, KEY_NONE});
    notify(listeners, (key_event){command, EDGE_UP, KEY_NONE});
}

void key_listeners_release_all(key_listeners *listeners) {
    for (key each = 0; each < KEY_COUNT; each++)
        key_listeners_release(listeners, each);
}

void key_listeners_hold(const key_listeners *listeners) {
    for (command command = 0; command < COMMAND_COUNT; command++)
        if (listeners->keys_down[command])
            notify(listeners, (key_event){command, EDGE_HELD, KEY_NONE});
}
