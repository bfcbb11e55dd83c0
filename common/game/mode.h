/* The ways to play, and what both ends need to know about each. */
#ifndef COMMON_GAME_MODE_H
#define COMMON_GAME_MODE_H

#include "common/game/rules.h"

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

rules mode_rules(const mode *mode);
/* Whether they differ from the mode's own only in when a round begins and ends. */
bool mode_rules_are_standard(const mode *mode, const rules *rules);

/* Its score is kills, so that a limit on one such mode suits the others. */
static inline bool mode_counts_kills(const mode *mode) {
    return mode->fights && !mode->waves;
}

#endif
