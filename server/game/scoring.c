#include "server/game/scoring.h"

#include "server/game/roster.h"

void scoring_award_kill(world *world, entity *victim, const damage_info *fatal) {
    (void)victim;
    roster_award(world, fatal->attacker, 1);
}

void scoring_award_killer(world *world, entity *victim, const damage_info *fatal) {
    (void)victim;
    roster_award_player(world, fatal->attacker, 1);
}

static outcome judge(const world *world, bool time_is_up, int32_t best, bool tied, outcome win) {
    if (!time_is_up && (world->match.score_limit == 0 || best < world->match.score_limit))
        return (outcome){.kind = OUTCOME_UNDECIDED};
    return tied ? (outcome){.kind = OUTCOME_DRAW} : win;
}

outcome scoring_best_player(const world *world, bool time_is_up) {
    int players = world->match.players;
    if (players == 0)
        return judge(world, time_is_up, 0, true, (outcome){0});
    const entity *leader = world_player(world, 0);
    int32_t best = leader->character.score;
    bool tied = players > 1 && world_player(world, 1)->character.score == best;
    return judge(world, time_is_up, best, tied, (outcome){OUTCOME_WON, .player = leader->id});
}

outcome scoring_best_team(const world *world, bool time_is_up) {
    const int32_t *scores = world->match.scores;
    int leader = -1;
    bool tied = false;
    for (int i = 0; i < world->mode_info.teams; i++) {
        if (world->team_sizes[TEAM_A + i] == 0 || (leader >= 0 && scores[i] < scores[leader]))
            continue;
        tied = leader >= 0 && scores[i] == scores[leader];
        leader = i;
    }
    if (leader < 0 || scores[leader] == 0)
        return judge(world, time_is_up, 0, true, (outcome){0});
    return judge(world, time_is_up, scores[leader], tied,
                 (outcome){OUTCOME_WON, .team = TEAM_A + leader});
}

int32_t scoring_floor_each(const world *world) {
    return world->terrain->regions.main_size / int_max(world->most_players, 1);
}

int32_t scoring_round_limit(int32_t score) {
    int32_t step = score < 100 ? 5 : score < 1000 ? 50 : 500;
    return (score + step / 2) / step * step;
}
