/* Teams against each other, for the most kills. */
#include "server/game/scoring.h"

static void begin(world *world) {
    world->mode_info.teams = world->rules.team_count;
}

const mode teams_mode = {
    .info = {.name = "teams",
             .title = "Teams",
             .goal = "Rival crews, one yard. The crew with the most kills wins.",
             .start_call = "FIGHT",
             .music = "fight",
             .teams = 2,
             .counters = COUNTER_CLOCK | COUNTER_TEAMS},
    .hooks = {.begin = begin, .death = scoring_award_kill, .outcome = scoring_best_team},
    .map = "drydock",
    .bots = 7,
    .shares_limits = true,
};
