/* What a player has done and chosen, as plain data. What one window has added to a profile is a
 * profile too, and two are put together by profile_add. */
#ifndef CLIENT_PROFILE_PROFILE_H
#define CLIENT_PROFILE_PROFILE_H

#include "common/game/mode_info.h"

enum { PROFILE_MODES_MAX = 32, PROFILE_COUNT_MAX = 999999999 };

// clang-format off
/* The last word says whether two of them are added, or the greater is kept. */
#define METRICS(X) \
    X(METRIC_ROUNDS, rounds, SUM)       X(METRIC_WINS, wins, SUM) \
    X(METRIC_KILLS, kills, SUM)         X(METRIC_DEATHS, deaths, SUM) \
    X(METRIC_ASSISTS, assists, SUM)     X(METRIC_SECONDS, seconds, SUM) \
    X(METRIC_ENEMIES, enemies, SUM)     X(METRIC_STUNS, stuns, SUM) \
    X(METRIC_PIT_KILLS, pit_kills, SUM) X(METRIC_BARREL_KILLS, barrel_kills, SUM) \
    X(METRIC_FINISHERS, finishers, SUM) X(METRIC_REVIVALS, revivals, SUM) \
    X(METRIC_DELIVERIES, deliveries, SUM) \
    X(METRIC_BEST_SCORE, best_score, BEST) X(METRIC_BEST_STREAK, best_streak, BEST) \
    X(METRIC_BEST_WAVE, best_wave, BEST)
// clang-format on

typedef enum metric { METRICS(CONTENT_NUMBER) METRIC_COUNT } metric;
extern const char *const metric_names[METRIC_COUNT];

typedef struct record {
    int32_t metrics[METRIC_COUNT];
} record;

/* A server chose both texts. */
typedef struct mode_record {
    char name[sizeof((mode_info *)0)->name], title[sizeof((mode_info *)0)->title];
    record record;
} mode_record;

/* All zero is empty. */
typedef struct profile {
    livery livery;        /* It is all zero until one is chosen. */
    bool has_chosen_name; /* The name itself is among the settings. */
    record chassis[CHASSIS_COUNT];
    mode_record modes[PROFILE_MODES_MAX];
    int mode_count;
    record other_modes; /* When `modes` is full, the least played makes room by moving here. */
} profile;

void record_add(record *to, const record *more);
/* A livery in `more` replaces the one in `to`. */
void profile_add(profile *to, const profile *more);
void profile_add_mode(profile *to, const mode_record *more);

/* Returns NULL if the mode has not been played. */
const record *profile_find_mode(const profile *profile, const char *name);
record profile_total(const profile *profile);
/* One who has not chosen has the livery that goes with the name. */
livery profile_livery(const profile *profile, const char *name);

#endif
