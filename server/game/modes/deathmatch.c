/* Everyone against everyone, for the most kills. */
#include "server/game/scoring.h"

/* The leader should need five or six minutes. Its pace is fitted to the built-in bots. */
static int32_t score_limit(const world *world) {
    int32_t ticks_a_kill = int_min(3 * TICK_HZ + scoring_floor_each(world) * 8, 18 * TICK_HZ);
    return world->most_players > 2 ? scoring_round_limit(330 * TICK_HZ / ticks_a_kill) : 0;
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
