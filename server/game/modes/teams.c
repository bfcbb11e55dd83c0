/* Teams against each other, for the most kills. */
#include "server/game/bases.h"
#include "server/game/scoring.h"

static void begin(world *world) {
    marker_plan plan;
    bases_begin(world, (marker_wants){.teams = TEAMS_MAX}, &plan);
}

/* A team should need five or six minutes. Each player's pace is fitted to the built-in bots. */
static int32_t score_limit(const world *world) {
    int32_t seconds_a_kill = int_min(17 + scoring_floor_each(world) / 4, 32);
    return scoring_round_limit(330 * world->most_players / world->mode_info.teams / seconds_a_kill);
}

const mode teams_mode = {
    .info = {.name = "teams",
             .title = "Teams",
             .goal = "Rival crews, one yard. The crew with the most kills wins.",
             .start_call = "FIGHT",
             .music = "fight",
             .teams = 2,
             .counters = COUNTER_CLOCK | COUNTER_TEAMS},
    .hooks = {.begin = begin,
              .spawn = bases_spawn,
              .death = scoring_award_kill,
              .score_limit = score_limit,
              .outcome = scoring_best_team},
    .map = "drydock",
    .bots = 7,
    .shares_limits = true,
};
