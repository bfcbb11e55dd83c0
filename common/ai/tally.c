#include "common/ai/tally.h"

const char *const tally_names[TALLY_PART_COUNT] = {
    "score",      "kills",       "deaths",    "damage_dealt", "damage_taken", "pickups", "assists",
    "team_score", "rival_score", "outlasted", "wins",         "losses",       "script"};

void tally_event(tally *own, entity_id id, const event *event) {
    bool is_actor = event->actor == id, is_subject = event->subject == id;
    if (event->type == EVENT_HIT) {
        own->parts[TALLY_DAMAGE_DEALT] += is_actor * event->amount;
        own->parts[TALLY_DAMAGE_TAKEN] += is_subject * event->amount;
    } else if (event->type == EVENT_KILL || event->type == EVENT_EXPLOSION) {
        own->parts[TALLY_KILLS] += is_actor;
        own->parts[TALLY_DEATHS] += is_subject;
    } else if (event->type == EVENT_PICKUP) {
        own->parts[TALLY_PICKUPS] += is_subject;
    } else if (event->type == EVENT_ASSIST) {
        own->parts[TALLY_ASSISTS] += is_actor;
    }
}

void tally_outcome(tally *own, const standing *who, const outcome *result) {
    bool has_won = outcome_is_win_for(result, who);
    own->parts[TALLY_WINS] += has_won;
    own->parts[TALLY_LOSSES] +=
        !has_won && (result->kind == OUTCOME_WON || result->kind == OUTCOME_LOST);
}

/* The sums wrap round, so the gain is the shorter way from one to the other. */
static int32_t reward_gain(int32_t before, int32_t now) {
    int32_t gain = (now - before) & REWARD_MASK;
    return gain > REWARD_MASK / 2 ? gain - REWARD_MASK - 1 : gain;
}

void tally_match(tally *own, tally_marks *marks, const mode_info *mode, const match_state *match,
                 const own_state *player) {
    const standing *who = &player->standing;
    bool has_ended = match->phase == PHASE_RESULTS;
    if (marks->standing.id == who->id) { /* Each round gives a player a new id. */
        own->parts[TALLY_SCORE] += who->score - marks->standing.score;
        own->parts[TALLY_SCRIPT] += reward_gain(marks->reward, player->reward);
        for (int i = 0; i < mode->teams; i++)
            own->parts[who->team == TEAM_A + i ? TALLY_TEAM_SCORE : TALLY_RIVAL_SCORE] +=
                match->scores[i] - marks->scores[i];
        if (has_ended && !marks->has_ended) {
            tally_outcome(own, who, &match->outcome);
            own->parts[TALLY_OUTLASTED] += mode->one_life ? match->players - player->rank : 0;
        }
    }
    marks->standing = *who;
    marks->reward = player->reward;
    marks->has_ended = has_ended;
    for (int i = 0; i < TEAMS_MAX; i++)
        marks->scores[i] = match->scores[i];
}

reward_weights reward_weights_for(reward_weights chosen, const mode_info *mode) {
    double usual[TALLY_PART_COUNT] = {[TALLY_SCRIPT] = 1};
    if (!mode->plays_for_goal) {
        usual[TALLY_KILLS] = 1;
        usual[TALLY_DEATHS] = -1;
    } else if (mode->one_life) {
        usual[TALLY_OUTLASTED] = 1;
    } else if (mode->counters & COUNTER_TEAMS) {
        usual[TALLY_TEAM_SCORE] = 1;
        usual[TALLY_RIVAL_SCORE] = -1;
    } else {
        usual[TALLY_SCORE] = 1;
    }
    for (int part = 0; part < TALLY_PART_COUNT; part++)
        if (!(chosen.given >> part & 1))
            chosen.parts[part] = usual[part];
    return chosen;
}

float tally_reward(const tally *own, const reward_weights *weights) {
    if (tally_is_empty(own)) /* This is so in nearly every step. */
        return 0;
    double reward = weights->parts[TALLY_SCRIPT] * own->parts[TALLY_SCRIPT] / REWARD_UNIT;
    for (int part = 0; part < TALLY_SCRIPT; part++)
        reward += weights->parts[part] * own->parts[part];
    return (float)reward;
}
