/* Any number of bots, each on its own connection, in one thread. */
#ifndef CLIENT_BOT_CREW_H
#define CLIENT_BOT_CREW_H

#include <cJSON.h>

#include "common/ai/brain.h"

typedef struct crew crew;

typedef struct crew_def {

    const char *address; /* As typed. */
    bool accept_new_key;
    int count;
    int rounds;                /* After which each leaves; or 0. */
    const char *name;          /* Or NULL. */
    const char *shell_command; /* Or NULL, for the brain. */
    brain_kind kind;
    skill_level level;
    uint64_t seed;
} crew_def;

/* The text in `def` must outlive the crew. */
crew *crew_create(const crew_def *def);
/* Only once crew_update is false. */
void crew_destroy(crew *all);

/* False when every bot has gone. Logs why, where that is a failure. */
bool crew_update(crew *all, double now);
/* Sleeps until `due` or, in lockstep, until there is something to do. */
void crew_wait(crew *all, double due);
/* Makes them all leave, which may take a few more updates. */
void crew_dismiss(crew *all);

/* These three speak of the bots that have gone. */
bool crew_has_played(const crew *all);
bool crew_has_failed(const crew *all);
cJSON *crew_stats(const crew *all);

#endif
