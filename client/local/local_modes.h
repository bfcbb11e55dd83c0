/* The modes that this program's own server can play, for the menu that hosts one: those built in,
 * the shipped scripts, and the user's. */
#ifndef CLIENT_LOCAL_LOCAL_MODES_H
#define CLIENT_LOCAL_LOCAL_MODES_H

#include <stdbool.h>

typedef struct local_mode {
    char goal[256]; /* For a script that does not load, this says why. */
    char map[128];  /* These two are what the menu first offers. */
    int bots;
    bool has_own_map; /* It is played on no other. */
} local_mode;

/* Looks for scripts again. What the three below have returned is then no longer valid. */
void local_modes_refresh(void);
int local_mode_count(void);
const char *const *local_mode_names(void);
/* A script is loaded only when it is first asked for. */
const local_mode *local_mode_at(int index);

#endif
