#include "common/replay/upgrade.h"

#include <string.h>

mode_info upgrade_mode(const char *name) {
    static const mode_info released[] = {
        {"deathmatch", "Deathmatch", "The most kills wins.", "FIGHT", "", "fight", 0,
         .counters = COUNTER_CLOCK | COUNTER_LEADERS},
        {"teams", "Teams", "The crew with the most kills wins.", "FIGHT", "", "fight", 2,
         .counters = COUNTER_CLOCK | COUNTER_TEAMS},
        {"waves", "Waves", "Hold out together.", "", "", "waves", 1, .counters = COUNTER_WAVES},
        {"sandbox", "Sandbox", "No score and no clock.", "SANDBOX", "", "sandbox", .teams = 0},
    };
    for (int i = 0; i < COUNT_OF(released); i++)
        if (strcmp(name, released[i].name) == 0)
            return released[i];
    return released[0];
}

void upgrade_outcome(replay_frame *frame) {
    match_state *match = &frame->head.match;
    if (match->phase != PHASE_RESULTS || match->outcome.kind != OUTCOME_UNDECIDED)
        return;
    const standing *best = frame->standings.items;
    int count = frame->standings.count;
    int32_t lead = match->scores[0] - match->scores[1];
    if (match->wave > 0)
        match->outcome = (outcome){.kind = OUTCOME_LOST};
    else if (lead != 0)
        match->outcome = (outcome){OUTCOME_WON, .team = lead > 0 ? TEAM_A : TEAM_B};
    else if (count > 0 && best->team == TEAM_NONE && (count == 1 || best[0].score > best[1].score))
        match->outcome = (outcome){OUTCOME_WON, .player = best->id};
    else
        match->outcome = (outcome){.kind = OUTCOME_DRAW};
}
