#include "client/local/local_modes.h"

#include "server/game/mode.h"

int local_mode_count(void) {
    return MODE_COUNT;
}

const char *const *local_mode_names(void) {
    return mode_names;
}

local_mode local_mode_at(int index) {
    return (local_mode){&modes[index]->info, modes[index]->map, modes[index]->bots};
}
