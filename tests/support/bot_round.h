/* A whole round of bots, with no server round it. Any number may be played at once. */
#ifndef TESTS_SUPPORT_BOT_ROUND_H
#define TESTS_SUPPORT_BOT_ROUND_H

#include "server/game/world.h"

typedef struct bot_round_def {
    const terrain *terrain;
    const mode *mode;
    int players;
    uint64_t seed;
    int32_t hunting_team;      /* This team ignores the objectives. It may be TEAM_NONE. */
    const char *rule;          /* A change to the mode's rules, as "name=value"; or NULL. */
    const struct skill *skill; /* With NULL they are normal. */
    const rules *rules;        /* With NULL they are the mode's. */
    int32_t chassis;           /* One more than that of every bot, or 0 to spread them. */
    module_set modules;        /* Every bot starts with these. */
} bot_round_def;

typedef struct bot_round_result {
    outcome outcome;
    int32_t ticks, best_score, score_limit, hunting_team;
    bool ran_out_of_time;
    int causes[CAUSE_COUNT];         /* How many died of each. */
    int changes[PIECE_CHANGE_COUNT]; /* How often each befell an objective. */
    int revivals, escorted_ticks;
    int32_t wave, most_enemies, most_shots;
    double hurt_seconds; /* The share of its health that each bot lacked, summed over time. */
} bot_round_result;

bot_round_result bot_round_play(const bot_round_def *def);

#endif
