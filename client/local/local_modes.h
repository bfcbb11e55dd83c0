/* The modes that this program's own server can play, for the menu that hosts one. */
#ifndef CLIENT_LOCAL_LOCAL_MODES_H
#define CLIENT_LOCAL_LOCAL_MODES_H

#include "common/game/mode_info.h"

typedef struct local_mode {
    const mode_info *info;
    const char *map; /* These two are what the menu first offers. */
    int bots;
} local_mode;

int local_mode_count(void);
const char *const *local_mode_names(void);
local_mode local_mode_at(int index);

#endif
