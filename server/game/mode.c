#include "server/game/mode.h"

#include <assert.h>
#include <string.h>

#define DECLARE(number, name) extern const mode name##_mode;
MODES(DECLARE)
#define ROW(number, name) &name##_mode,
const mode *const modes[MODE_COUNT] = {MODES(ROW)};
const char *const mode_names[MODE_COUNT] = {MODES(CONTENT_NAME)};

const mode *mode_hold(const mode *mode) {
    if (mode && mode->holders)
        ++*mode->holders;
    return mode;
}

void mode_release(const mode *mode) {
    if (mode && mode->holders && --*mode->holders == 0)
        mode->destroy(mode);
}

mode_id mode_id_of(const mode *mode) {
    mode_id id = 0;
    while (id < MODE_COUNT && modes[id] != mode)
        id++;
    return id;
}

rules mode_rules(const mode *mode) {
    rules chosen = rules_default();
    for (const char *const *change = mode->rules; change && *change; change++) {
        bool valid = rules_assign(&chosen, *change, &(problem){""});
        assert(valid);
    }
    return chosen;
}

bool mode_rules_are_standard(const mode *mode, const rules *actual) {
    rules defaults = mode_rules(mode);
    defaults.warmup_time = actual->warmup_time;
    defaults.results_time = actual->results_time;
    defaults.score_limit = actual->score_limit;
    defaults.scaled_limit = actual->scaled_limit;
    defaults.last_wave = actual->last_wave;
    defaults.overtime = actual->overtime;
    defaults.time_limit = actual->time_limit;
    return memcmp(&defaults, actual, sizeof defaults) == 0;
}

int mode_station_teams(const mode *mode, const rules *rules, int players) {
    enum { FOUR_TEAMS_FROM = 96 };
    if (!mode_has_rival_teams(&mode->info))
        return 0;
    return rules->team_count           ? int_clamp(rules->team_count, 2, 4)
           : players < FOUR_TEAMS_FROM ? 2
                                       : 4;
}
