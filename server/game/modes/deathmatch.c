/* Everyone against everyone, for the most kills. */
#include "server/game/scoring.h"

const mode deathmatch_mode = {
    .info = {.name = "deathmatch",
             .title = "Deathmatch",
             .goal = "Everyone for themselves. The most kills wins.",
             .start_call = "FIGHT",
             .music = "fight",
             .counters = COUNTER_CLOCK | COUNTER_LEADERS},
    .hooks = {.death = scoring_award_kill, .outcome = scoring_best_player},
    .map = "drydock",
    .bots = 7,
    .shares_limits = true,
};
