/* What clients and replays are told of a mode. They go by this alone and never by its name, so a
 * client can play a mode that it has never heard of. */
#ifndef COMMON_GAME_MODE_INFO_H
#define COMMON_GAME_MODE_INFO_H

#include "common/game/state.h"

/* What the display counts at the top of the screen. */
typedef enum mode_counter {
    COUNTER_CLOCK = 1 << 0,
    COUNTER_LEADERS = 1 << 1,    /* The player's score, and that of its best rival. */
    COUNTER_TEAMS = 1 << 2,      /* Each team's score. */
    COUNTER_WAVES = 1 << 3,      /* The shared score, the wave, the reserves and the boss. */
    COUNTER_SCORE = 1 << 4,      /* The player's own score alone. */
    COUNTER_INVITATION = 1 << 5, /* For a player who hosts, the link that friends join by. */
    COUNTERS_ALL = (1 << 6) - 1
} mode_counter;

typedef struct mode_info {
    char name[24]; /* As it is typed, and as programs are told it. */
    char title[32], goal[96];
    char start_call[16]; /* It is shown when play begins, unless it is empty. */
    char out_notice[64]; /* It is shown to one who is dead with no time to come back. */
    char music[16];      /* A track to loop; with any other name, the fights' play. */
    int32_t teams;       /* With 0 all play for themselves, and with 1 all play together. */
    int32_t counters;
    int32_t one_life;                /* Nobody respawns, and those who last longest rank highest. */
    char team_titles[TEAMS_MAX][16]; /* An empty one leaves the team called after its shape. */
    int32_t plays_for_goal;          /* It is won by something other than kills. */
    int32_t practice;                /* It is a lesson, which earns no records. */
} mode_info;

static inline bool mode_has_score(const mode_info *mode) {
    return mode->counters & (COUNTER_LEADERS | COUNTER_TEAMS | COUNTER_WAVES | COUNTER_SCORE);
}
static inline bool mode_has_rival_teams(const mode_info *mode) {
    return mode->teams > 1;
}
static inline bool mode_is_cooperative(const mode_info *mode) {
    return mode->teams == 1;
}

/* What people call one of the players' teams. */
static inline const char *mode_team_title(const mode_info *mode, int32_t team) {
    static const char *const shapes[TEAMS_MAX] = {"Delta", "Diamond", "Ring", "Star",
                                                  "Cross", "Square",  "Moon", "Bowtie"};
    const char *title = mode->team_titles[team - TEAM_A];
    return *title ? title : shapes[team - TEAM_A];
}

/* The winner as programs are told it: a player's name, a team's, or "players" if all played
 * together. NULL if there is none. */
static inline const char *mode_winner_name(const mode_info *mode, const outcome *result,
                                           const char *player_name) {
    if (result->kind != OUTCOME_WON)
        return NULL;
    return result->player              ? player_name
           : mode_is_cooperative(mode) ? "players"
                                       : team_names[result->team];
}

#endif
