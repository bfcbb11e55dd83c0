#include "client/ui/hud/verdict.h"

#include <stdio.h>

#include "client/ui/gui/ui_text.h"
#include "common/base/text.h"

void placing_update(placing *self, const scene *scene) {
    const snapshot_head *head = &scene->head;
    bool is_alive = scene->own && !(scene->own->state.status & STATUS_DEAD);
    if (!scene->mode->one_life || (!scene->own && !scene->sidelined) ||
        (scene->own && head->match.phase == PHASE_WARMUP))
        *self = (placing){0};
    else if (is_alive || (scene->own && self->rank))
        *self = (placing){head->own.rank, head->match.players};
}

static void write_title(verdict_text *text, const scene *scene, placing earned) {
    const snapshot_head *head = &scene->head;
    static const char *const titles[] = {[VERDICT_NEUTRAL] = "ROUND OVER",
                                         [VERDICT_VICTORY] = "VICTORY",
                                         [VERDICT_DEFEAT] = "DEFEAT"};
    const outcome *outcome = &head->match.outcome;
    /* A mode may name a winner who does not have the best score, and then places mean nothing. */
    bool has_place = verdict_of(head) == VERDICT_NEUTRAL && outcome->kind == OUTCOME_WON &&
                     head->own.rank > 1 && outcome_is_win_for(outcome, &head->standings[0]);
    int rank = scene->sidelined ? earned.rank : has_place ? head->own.rank : 0;
    if (rank > 1)
        snprintf(text->title, sizeof text->title, "%.16s PLACE",
                 ui_text_upper_case(ui_text_ordinal(rank).text).text);
    else
        snprintf(text->title, sizeof text->title, "%s",
                 outcome->kind == OUTCOME_DRAW ? "DRAW" : titles[verdict_of(head)]);
}

static void describe_waves(verdict_text *text, const match_state *match, int32_t last_wave) {
    bool is_run_won =
        match->outcome.kind == OUTCOME_WON && last_wave > 0 && match->wave >= last_wave;
    bool record = match->scores[0] > 0 && match->scores[0] == match->high_score;
    snprintf(text->detail, sizeof text->detail, "%s wave %d  ·  Score %.16s",
             match->outcome.kind == OUTCOME_LOST ? "Overrun in"
             : !is_run_won                       ? "Held out to"
             : match->wave == last_wave          ? "Run won at"
                                                 : "Run won, and on to",
             match->wave, ui_text_number(match->scores[0]).text);
    if (match->high_score > 0)
        text_append(text->detail, sizeof text->detail, "  ·  %s %.16s",
                    record ? "A new high" : "High score",
                    record ? "score!" : ui_text_number(match->high_score).text);
}

static void name_winner(verdict_text *text, const scene *scene) {
    const outcome *outcome = &scene->head.match.outcome;
    if (outcome->player)
        snprintf(text->detail, sizeof text->detail, "%s wins",
                 ui_text_player_name(scene, outcome->player));
    else if (team_is_squad(outcome->team))
        snprintf(text->detail, sizeof text->detail, "%s wins",
                 outcome->team == scene->head.own.standing.team
                     ? "Your squad"
                     : ui_text_squad(outcome->team).text);
    else if (mode_has_rival_teams(scene->mode) && is_player_team(outcome->team))
        snprintf(text->detail, sizeof text->detail, "Team %s wins",
                 mode_team_title(scene->mode, outcome->team));
    else
        snprintf(text->detail, sizeof text->detail, "Everyone wins");
}

verdict_text verdict_describe(const scene *scene, placing earned) {
    const match_state *match = &scene->head.match;
    verdict_text text = {0};
    write_title(&text, scene, earned);
    if (scene->mode->counters & COUNTER_WAVES)
        describe_waves(&text, match, scene->rules->last_wave);
    else if (match->outcome.kind == OUTCOME_WON)
        name_winner(&text, scene);
    else
        snprintf(text.detail, sizeof text.detail, "%s",
                 match->outcome.kind == OUTCOME_DRAW   ? "The lead is shared"
                 : match->outcome.kind == OUTCOME_LOST ? "Everyone loses"
                                                       : "The round ended with no winner");
    return text;
}

int verdict_podium(const snapshot_head *head, standing podium[PODIUM_PLACES]) {
    const outcome *outcome = &head->match.outcome;
    if (outcome->kind != OUTCOME_WON && outcome->kind != OUTCOME_LOST)
        return 0;
    entity_id winner = outcome->kind == OUTCOME_WON ? outcome->player : 0;
    bool team_won = outcome->kind == OUTCOME_WON && !winner;
    int count = 0;
    if (winner) /* The winner has first place, whatever its rank. */
        podium[count++] = (standing){.id = winner};
    for (const standing *row = head->standings; row < head->standings + STANDINGS_MAX; row++) {
        if (!row->id || (team_won && row->team != outcome->team))
            continue;
        if (row->id == winner)
            podium[0] = *row;
        else if (count < PODIUM_PLACES)
            podium[count++] = *row;
    }
    return count;
}
