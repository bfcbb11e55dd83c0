/* What an env is made from. */
#ifndef SERVER_ENV_SETTINGS_H
#define SERVER_ENV_SETTINGS_H

#include "common/ai/brain.h"
#include "common/os/file.h"
#include "server/script/catalogue.h"

/* The parts of an orbyard_tally, which cannot grow, and then those that are asked for by name. */
typedef enum tally_part {
    TALLY_SCORE,
    TALLY_KILLS,
    TALLY_DEATHS,
    TALLY_DAMAGE_DEALT,
    TALLY_DAMAGE_TAKEN,
    TALLY_PICKUPS,
    TALLY_ASSISTS,
    TALLY_TEAM_SCORE,
    TALLY_RIVAL_SCORE,
    TALLY_OUTLASTED,
    TALLY_SCRIPT, /* What a script has given with `reward`, in REWARD_UNITs. */
    TALLY_PART_COUNT
} tally_part;
extern const char *const tally_names[TALLY_PART_COUNT];

/* Chassis that are dealt to characters in turn. */
typedef struct chassis_list {
    int count;
    uint8_t items[PLAYERS_MAX];
} chassis_list;

enum { THREADS_MAX = 256 };

typedef struct env_settings {
    const mode *mode;
    file_path map;
    rules rules;
    mode_settings mode_settings;
    int worlds, threads;
    int agents, bots, npcs, spare; /* These four count characters in each world. */
    int brain, skill;              /* These two are the bots'. */
    chassis_list chassis;          /* The agents'. */
    chassis_list bot_chassis;      /* With none, the bots are spread as a server's are. */
    int frame_skip, max_steps;
    double rewards[TALLY_PART_COUNT];
} env_settings;

/* Each assignment is "name=value", of a setting or a rule, and NULL ends them. If it succeeds,
 * the caller holds the mode. */
bool env_settings_read(env_settings *settings, const char *const *assignments, problem *why);

#endif
