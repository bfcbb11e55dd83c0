/* The modes that this program's own server can play, for the menu that hosts one: those built in,
 * the shipped scripts, and the user's. */
#ifndef CLIENT_LOCAL_LOCAL_MODES_H
#define CLIENT_LOCAL_LOCAL_MODES_H

#include "common/game/mode_info.h"
#include "common/map/tilemap.h"

typedef struct local_mode {
    mode_info info;   /* For a script that does not load, it has only the name. */
    char goal[256];   /* For a script that does not load, this says why. */
    int bots;         /* The menu first offers so many. */
    bool has_own_map; /* It is played on no other. */
} local_mode;

/* Looks for scripts again. What the three below have returned is then no longer valid. */
void local_modes_refresh(void);
int local_mode_count(void);
const char *const *local_mode_names(void);
/* A script is loaded only when it is first asked for. */
const local_mode *local_mode_at(int index);
/* The map that the mode is played on if this one is named, which may be NULL. It is empty if it
 * cannot be read, which the server then reports. The caller frees it. */
tilemap local_mode_load_map(int index, const char *name);

#endif
