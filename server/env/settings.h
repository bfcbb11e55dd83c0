/* What an env is made from. */
#ifndef SERVER_ENV_SETTINGS_H
#define SERVER_ENV_SETTINGS_H

#include "common/ai/brain.h"
#include "common/os/file.h"
#include "server/game/mode.h"

typedef enum tally_part {
    TALLY_SCORE,
    TALLY_KILLS,
    TALLY_DEATHS,
    TALLY_DAMAGE_DEALT,
    TALLY_DAMAGE_TAKEN,
    TALLY_PICKUPS,
    TALLY_PART_COUNT
} tally_part;

enum { THREADS_MAX = 256 };

typedef struct env_settings {
    const mode *mode;
    file_path map;
    rules rules;
    int worlds, threads;
    int agents, bots, npcs, spare; /* These four count characters in each world. */
    int brain, skill;              /* These two are the bots'. */
    int frame_skip, max_steps;
    double rewards[TALLY_PART_COUNT];
} env_settings;

/* Each assignment is "name=value", of a setting or a rule, and NULL ends them. */
bool env_settings_read(env_settings *settings, const char *const *assignments, problem *why);

#endif
