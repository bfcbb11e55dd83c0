/* The bots of one orbyard-bot process: any number, each on its own connection, in one thread. */
#ifndef CLIENT_BOT_BOT_GROUP_H
#define CLIENT_BOT_BOT_GROUP_H

#include <cJSON.h>

#include "common/ai/brain.h"

typedef struct bot_group bot_group;

typedef struct bot_group_def {
    const char *address; /* It has the form HOST[:PORT][#KEY], or is a link. */
    bool accept_new_key;
    int count;
    int rounds;                /* Each bot leaves after this many rounds, unless it is 0. */
    const char *name;          /* With NULL, the bots take the built-in names. */
    const char *shell_command; /* With NULL, a built-in brain plays. */
    bool drops_floods;         /* A bot fails if its program floods its output. */
    brain_kind kind;
    skill_level level;
    chassis_id chassis;
    uint64_t seed;
} bot_group_def;

/* The strings in `def` must outlive the group. */
bot_group *bot_group_create(const bot_group_def *def);
/* Call it only once bot_group_update has returned false. */
void bot_group_destroy(bot_group *group);

/* Returns false when every bot has left. A failure is logged as it happens. */
bool bot_group_update(bot_group *group, double now);
/* Sleeps until `due` or, in lockstep, until there is something to do. */
void bot_group_wait(bot_group *group, double due);
/* Makes every bot leave, which may take a few more updates. */
void bot_group_stop(bot_group *group);

/* A bot counts towards these results once it has left. */
bool bot_group_has_played(const bot_group *group);
bool bot_group_has_failed(const bot_group *group);
cJSON *bot_group_stats(const bot_group *group);

#endif
