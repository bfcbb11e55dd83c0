#include "client/ui/input/listeners.h"

#include <assert.h>

static void tell(const listeners *keys, key_event heard) {
    for (int i = 0; i < keys->count; i++)
        keys->all[i].hear(keys->all[i].context, &heard);
}

void listeners_add(listeners *keys, key_listener *hear, void *context) {
    assert(keys->count < LISTENERS_MAX);
    keys->all[keys->count].hear = hear;
    keys->all[keys->count++].context = context;
}

void listeners_press(listeners *keys, const bindings *bindings, key pressed) {
    if (keys->holding[pressed])
        return;
    for (command command = 0; command < COMMAND_COUNT; command++) {
        if (!bindings_match(bindings, command, pressed))
            continue;
        keys->holding[pressed] = (uint8_t)(command + 1);
        if (keys->keys_down[command]++ == 0)
            tell(keys, (key_event){command, EDGE_DOWN, pressed});
        return;
    }
}

void listeners_release(listeners *keys, key released) {
    if (!keys->holding[released])
        return;
    command asked = (command)(keys->holding[released] - 1);
    keys->holding[released] = 0;
    if (--keys->keys_down[asked] == 0)
        tell(keys, (key_event){asked, EDGE_UP, released});
}

void listeners_release_all(listeners *keys) {
    for (key each = 0; each < KEY_COUNT; each++)
        listeners_release(keys, each);
}

void listeners_hold(const listeners *keys) {
    for (command command = 0; command < COMMAND_COUNT; command++)
        if (keys->keys_down[command])
            tell(keys, (key_event){command, EDGE_HELD, KEY_NONE});
}
