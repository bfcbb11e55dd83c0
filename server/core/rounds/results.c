#include "server/core/rounds/results.h"

#include <cJSON.h>
#include <math.h>
#include <string.h>

#include "common/base/text.h"
#include "common/program/log.h"
#include "server/game/describe.h"
#include "server/game/squads.h"

enum { LEAVERS_MAX = 16384 }; /* A round can be endless, so the ones after these are left out. */

/* Where there is one life, to leave is to be out. */
static result_row row_of(const world *world, const entity *player, bool left) {
    result_row row = {describe_standing(player), player->character.kills, player->character.out_at,
                      .left = left};
    if (left && world->mode_info.one_life && row.out_at == 0)
        row.out_at = world->tick;
    memcpy(row.name, player->character.name, NAME_SIZE);
    return row;
}

void results_note_change(results *results, const world *world, const world_change *change) {
    if (!results->sink.take || world->match.phase != PHASE_PLAYING)
        return;
    if (change->type == CHANGE_LEAVE && results->rows.count < LEAVERS_MAX)
        LIST_PUSH(results->rows, row_of(world, world_find(world, change->subject), true));
    /* One who comes back takes up its score again, so it must not be listed twice. */
    for (int i = 0;
         i < results->rows.count && change->type == CHANGE_JOIN && change->player.past.id; i++)
        if (results->rows.items[i].standing.id == change->player.past.id)
            LIST_REMOVE(results->rows, i);
}

static int best_first(const void *a, const void *b) {
    const result_row *first_row = a, *second_row = b;
    const standing *first = &first_row->standing, *second = &second_row->standing;
    if (first_row->out_at != second_row->out_at)
        return roster_outlasts(first_row->out_at, second_row->out_at) ? -1 : 1;
    if (first->score != second->score)
        return second->score - first->score;
    return first->deaths != second->deaths ? first->deaths - second->deaths
                                           : first->id - second->id;
}

static void add_standings(cJSON *list, const result_row *rows, int count, bool has_squads) {
    squad_ranks squads = {0};
    for (int i = 0, rank = 1; i < count; i++) {
        const result_row *row = &rows[i];
        if (has_squads)
            rank = squad_ranks_next(&squads, row->standing.team, row->out_at, row->standing.score);
        else if (i > 0 &&
                 (row->out_at != row[-1].out_at || row->standing.score != row[-1].standing.score))
            rank = i + 1;
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "name", row->name);
        cJSON_AddStringToObject(entry, "team", team_names[row->standing.team]);
        cJSON_AddNumberToObject(entry, "rank", rank);
        cJSON_AddNumberToObject(entry, "score", row->standing.score);
        cJSON_AddNumberToObject(entry, "kills", row->kills);
        cJSON_AddNumberToObject(entry, "deaths", row->standing.deaths);
        cJSON_AddNumberToObject(entry, "assists", row->standing.assists);
        cJSON_AddStringToObject(entry, "chassis", chassis_names[row->standing.chassis]);
        cJSON_AddBoolToObject(entry, "bot", (row->standing.status & STATUS_BOT) != 0);
        cJSON_AddBoolToObject(entry, "left", row->left);
        cJSON_AddItemToArray(list, entry);
    }
}

/* NULL if there is none. */
static const char *winner_name(const world *world) {
    const outcome *outcome = &world->match.outcome;
    const entity *player = world_find(world, outcome->player);
    return mode_winner_name(&world->mode_info, outcome, player ? player->character.name : NULL);
}

void results_publish(results *results, const world *world) {
    if (!results->sink.take)
        return;
    for (int i = 0; i < world->match.players; i++)
        LIST_PUSH(results->rows, row_of(world, world_player(world, i), false));
    if (results->rows.count > 1)
        qsort(results->rows.items, (size_t)results->rows.count, sizeof(result_row), best_first);

    cJSON *round = cJSON_CreateObject();
    cJSON_AddStringToObject(round, "mode", world->mode_info.name);
    cJSON_AddStringToObject(round, "map", world_map(world)->title);
    cJSON_AddNumberToObject(round, "seconds", nearbyint(100.0 * world->play_ticks / TICK_HZ) / 100);
    const char *winner = winner_name(world);
    cJSON_AddItemToObject(round, "winner",
                          winner ? cJSON_CreateString(winner) : cJSON_CreateNull());
    cJSON_AddStringToObject(round, "outcome", outcome_names[world->match.outcome.kind]);
    cJSON *scores = cJSON_AddObjectToObject(round, "scores");
    for (int i = 0; i < world->mode_info.teams; i++)
        cJSON_AddNumberToObject(scores, team_names[TEAM_A + i], world->match.scores[i]);
    add_standings(cJSON_AddArrayToObject(round, "standings"), results->rows.items,
                  results->rows.count, world->squad_count > 0);
    char *line = cJSON_PrintUnformatted(round);
    results->sink.take(results->sink.context, line);
    cJSON_free(line);
    cJSON_Delete(round);
}

void results_clear(results *results) {
    results->rows.count = 0;
}

void results_free(results *results) {
    free(results->rows.items);
}

/* A team that its mode has named goes by that name, and any other by its letter. */
static const char *logged_team(const mode_info *mode, int32_t team) {
    return is_player_team(team) && *mode->team_titles[team - TEAM_A] ? mode_team_title(mode, team)
                                                                     : team_names[team];
}

void results_log(const world *world) {
    const mode_info *mode = &world->mode_info;
    if (!mode_has_score(mode) || world->match.players == 0)
        return;
    char scores[128] = "";
    for (int i = 0; i < mode->teams; i++)
        text_append(scores, sizeof scores, "%s%s %d", i ? ", " : "", logged_team(mode, TEAM_A + i),
                    world->match.scores[i]);
    if (mode->counters & COUNTER_TEAMS)
        log_info("team scores: %s", scores);
    if (mode->counters & COUNTER_WAVES)
        log_info("wave %d, score %d, high score %d", world->match.wave, world->match.scores[0],
                 world->match.high_score);
    const outcome *outcome = &world->match.outcome;
    bool is_teams_win = mode_has_rival_teams(mode) && !outcome->player;
    if (winner_name(world))
        log_info("winner: %s",
                 is_teams_win ? logged_team(mode, outcome->team) : winner_name(world));
    log_info("rank  score  deaths  name");
    for (int i = 0; i < int_min(world->match.players, STANDINGS_MAX); i++) {
        const character *player = &world_player(world, i)->character;
        log_info("%-4d  %5d  %6d  %s", player->rank, player->score, player->deaths, player->name);
    }
}
