/* Everyone against everyone, for the most kills. */
#include "server/game/scoring.h"

/* The leader kills about half as fast again as most, and should need about five minutes. */
static int32_t score_limit(const world *world) {
    return world->most_players > 2 ? scoring_round_limit(scoring_deaths_expected(world, 450)) : 0;
}

const mode deathmatch_mode = {
    .info = {.name = "deathmatch",
             .title = "Deathmatch",
             .goal = "Everyone for themselves. The most kills wins.",
             .start_call = "FIGHT",
             .music = "fight",
             .counters = COUNTER_CLOCK | COUNTER_LEADERS},
    .hooks = {.death = scoring_award_kill,
              .score_limit = score_limit,
              .outcome = scoring_best_player},
    .map = "drydock",
    .bots = 7,
    .shares_limits = true,
};
