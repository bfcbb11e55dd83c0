/* What an env is made from. */
#ifndef SERVER_ENV_SETTINGS_H
#define SERVER_ENV_SETTINGS_H

#include "common/ai/brain.h"
#include "common/ai/policy_settings.h"
#include "common/os/file.h"
#include "server/script/catalogue.h"

/* Chassis or teams, which are dealt to characters in turn. */
typedef struct deal {
    int count;
    uint8_t items[PLAYERS_MAX];
} deal;

static inline int32_t deal_item(const deal *list, int number) {
    return list->items[number % list->count];
}

/* Whom the agents play with and against. Each world may have its own. */
typedef struct lineup {
    int bots;
    int brain, skill; /* These two are the bots'. */
    deal bot_chassis; /* With none, the bots are spread as a server's are. */
    /* The agents' and the bots', from 0 for TEAM_A. With none, each joins the smallest team. */
    deal agent_teams, bot_teams;
} lineup;

enum { THREADS_MAX = 256, FRAME_SKIP_MAX = 600, LAG_TICKS_MAX = TICK_HZ };

typedef struct env_settings {
    const mode *mode;
    uint64_t source_hash; /* Of the mode's script, if it has one. */
    file_path map;
    rules rules;
    mode_settings mode_settings;
    int worlds, threads;
    int agents, npcs, spare; /* These three count characters in each world. */
    deal chassis;            /* The agents'. */
    lineup lineup;
    int frame_skip, max_steps;
    int least_lag, most_lag; /* In ticks. */
    policy_settings policy;  /* Its rewards have all been filled in. */
    double team_spirit;      /* How much of a reward is the mean of its team's agents. */
} env_settings;

/* Each assignment is "name=value", of a setting or a rule, and NULL ends them. If it succeeds,
 * the caller holds the mode. */
bool env_settings_read(env_settings *settings, const char *const *assignments, problem *why);

/* Takes assignments to the members of a lineup alone. */
bool lineup_read(lineup *lineup, const env_settings *settings, const char *const *assignments,
                 problem *why);

/* How many players a world with this lineup has room for. */
static inline int lineup_room(const lineup *lineup, const env_settings *settings) {
    return int_min(settings->agents + lineup->bots + settings->spare, PLAYERS_MAX);
}

/* Whether so many characters, in all of an env's worlds together, are within the limit. */
bool env_settings_check_room(int characters, problem *why);

#endif
