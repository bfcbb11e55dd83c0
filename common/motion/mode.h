/* The ways to play, and what both ends need to know about each. */
#ifndef COMMON_MOTION_MODE_H
#define COMMON_MOTION_MODE_H

#include "common/motion/rules.h"

typedef enum mode_id { MODE_DEATHMATCH, MODE_TEAMS, MODE_WAVES, MODE_SANDBOX, MODE_COUNT } mode_id;

typedef struct mode {
    const char *name;
    const char *map; /* The default, as is `npcs`. */
    int npcs;
    bool fights; /* It has rounds and a score, and the dead return somewhere safe. */
    bool teams;  /* Two teams fight each other. */
    bool waves;  /* Everyone fights the enemies. */
} mode;

extern const mode modes[MODE_COUNT];

rules mode_rules(const mode *played);

#endif
