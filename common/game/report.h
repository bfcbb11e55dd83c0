/* Who did what in a round, as the results show it. */
#ifndef COMMON_GAME_REPORT_H
#define COMMON_GAME_REPORT_H

#include "common/game/state.h"

// clang-format off
/* What is counted of each player. Each can earn an award: the rest of a row is the least that does,
 * and how much the award is favoured. The objective comes first, and then what is rare. */
#define STATS(X) \
    X(STAT_NONE,         none,         1,   0) \
    X(STAT_CAPTURES,     captures,     1,   40) \
    X(STAT_ZONES,        zones,        2,   35) \
    X(STAT_REVIVALS,     revivals,     1,   35) \
    X(STAT_RETURNS,      returns,      1,   25) \
    X(STAT_FUMBLES,      fumbles,      2,   20) \
    X(STAT_STREAK,       streak,       4,   25) \
    X(STAT_LONG_SHOT,    long_shot,    12,  10) \
    X(STAT_FIRST_KILL,   first_kill,   1,   0) \
    X(STAT_REVENGE,      revenge,      2,   15) \
    X(STAT_CLOSE_SHAVES, close_shaves, 1,   15) \
    X(STAT_LAST_WORDS,   last_words,   1,   20) \
    X(STAT_PIT_KILLS,    pit_kills,    1,   30) \
    X(STAT_PIT_FALLS,    pit_falls,    1,   25) \
    X(STAT_BARREL_KILLS, barrel_kills, 1,   30) \
    X(STAT_ASSISTS,      assists,      2,   10) \
    X(STAT_MENDING,      mending,      40,  20) \
    X(STAT_ACTIONS,      actions,      4,   5) \
    X(STAT_DAMAGE,       damage,       200, 10) \
    X(STAT_WOUNDS,       wounds,       200, 0) \
    X(STAT_DEATHS,       deaths,       4,   0) \
    X(STAT_CRATES,       crates,       4,   5) \
    X(STAT_PICKUPS,      pickups,      4,   5) \
    X(STAT_DASHES,       dashes,       12,  0)
// clang-format on

typedef enum stat_kind { STATS(CONTENT_NUMBER) STAT_COUNT } stat_kind;

enum { AWARDS_MAX = 6, TALLY_MAX = 6 };
enum { REPORT_ROWS_MAX = STANDINGS_MAX + AWARDS_MAX + TALLY_MAX + 1 };

typedef struct report_row {
    standing standing; /* Its id is 0 for a person who only watched. */
    int32_t rank, kills, captures, zones, revivals;
    int32_t award, amount; /* The stat that it has an award for, and how much of that it did. */
    int32_t wins;          /* The rounds that this person has won tonight. */
    module_set modules;
    char name[NAME_SIZE];
} report_row;

/* The leaders come first, best first. Then come any others who have an award, those with most wins,
 * and the reader. All zero is no report. */
typedef struct round_report {
    entity_id reader; /* The character that the reader played, or 0. */
    int32_t count;
    report_row rows[REPORT_ROWS_MAX];
} round_report;

/* Returns NULL if it has no row for that character. */
const report_row *report_find(const round_report *report, entity_id id);

extern const char *const stat_names[STAT_COUNT];

#endif
