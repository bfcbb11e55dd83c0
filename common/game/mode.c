#include "common/game/mode.h"

#include <string.h>

const mode modes[MODE_COUNT] = {
    [MODE_DEATHMATCH] = {"deathmatch", "drydock", .fights = true},
    [MODE_TEAMS] = {"teams", "drydock", .fights = true, .teams = true},
    [MODE_WAVES] = {"waves", "reactor", .fights = true, .waves = true},
    [MODE_SANDBOX] = {"sandbox", "commons", .npcs = 8},
};

rules mode_rules(const mode *mode) {
    rules rules = rules_default(!mode->fights);
    if (mode->waves) /* They go on until a defeat. */
        rules.score_limit = rules.time_limit = 0;
    return rules;
}

bool mode_rules_are_standard(const mode *mode, const rules *all) {
    rules usual = mode_rules(mode);
    usual.warmup_time = all->warmup_time;
    usual.results_time = all->results_time;
    usual.score_limit = all->score_limit;
    usual.time_limit = all->time_limit;
    return memcmp(&usual, all, sizeof usual) == 0;
}
