#include "server/core/rounds/rounds.h"

#include <math.h>

#include "common/os/process.h"
#include "common/program/log.h"
#include "server/core/pause.h"
#include "server/core/votes.h"

enum { SPARE_BOTS = 16 }; /* Room for more to be added in mid-round. */

static bool keeps_high_scores(const server *host, const mode *played) {
    return host->records.file && !host->config.lockstep && played->waves;
}

void rounds_keep_high_score(server *host) {
    const world *game = host->play->game;
    if (keeps_high_scores(host, game->mode))
        high_scores_offer(&host->records, world_map(game)->title, game->match.high_score);
}

rules rounds_rules(const server *host, mode_id played) {
    unsigned others = host->modes_played;
    for (int i = 0; i < host->rounds.entries.count; i++)
        others |= 1U << rotation_entry_mode(&host->rounds.entries.items[i], &host->config);
    return config_rules(&host->config, played,
                        (rotation_facts){.has_other_modes = (others & ~(1U << played)) != 0,
                                         .has_other_rounds = host->rounds.entries.count > 1});
}

void rounds_end(server *host) {
    const world *game = host->play->game;
    if (keeps_high_scores(host, game->mode))
        high_scores_save(host->records.file, world_map(game)->title, game->match.high_score);
    recording_end_round(&host->replays);
    match_destroy(host->play);
    host->bots.all.count = 0;
}

static world_def plan_world(const server *host, mode_id played) {
    const server_config *config = &host->config;
    return (world_def){.mode = &modes[played],
                       .rules = rounds_rules(host, played),
                       .seed = config->seed == CONFIG_AUTOMATIC
                                   ? process_fresh_seed()
                                   : (uint64_t)(config->seed + host->stats.rounds),
                       .max_players = config->max_players + RETURN_PLACES +
                                      int_max(config->bots, config->fill) + SPARE_BOTS,
                       .npcs = config->npcs == CONFIG_AUTOMATIC ? modes[played].npcs : config->npcs,
                       .tick = 1};
}

/* Ticks and ids carry on from the last match, so that no number is used twice. */
static void succeed(server *host, world_def *next) {
    const world *last = host->play->game;
    next->tick = last->tick + (last->tick == host->play->first_tick ? TICKS_PER_SNAPSHOT : 0);
    next->last_entity = last->entity_ids.last_id;
    next->last_volley = last->volley_ids.last_id;
    rounds_end(host);
}

static void start_delayed_match(server *host, hosted_map *place, world_def *first) {
    int delay =
        TICKS_PER_SNAPSHOT * (int)ceil(host->config.spectator_delay * TICK_HZ / TICKS_PER_SNAPSHOT);
    if (delay > 0)
        host->late = delayed_match_create(delay, place, *first);
    first->tick += delay;
}

void rounds_begin_once(server *host, hosted_map *place, mode_id played) {
    hosted_map_hold(place); /* It may be the last match's, which is about to let go of it. */
    const char *title = hosted_map_map(place)->title;
    world_def next = plan_world(host, played);
    if (host->play)
        succeed(host, &next);
    else
        start_delayed_match(host, place, &next);
    if (keeps_high_scores(host, next.mode))
        next.high_score = high_scores_load(host->records.file, title);
    if (host->late)
        delayed_match_note_match(host->late, place, &next);

    host->play = match_create(place, next);
    hosted_map_release(place);

    host->records.offered = next.high_score;
    host->round = -1;
    host->modes_played |= 1U << played;
    host->chosen_by_vote = false;
    host->stats.rounds++;
    log_info("playing %s on %s", next.mode->name, title);
    votes_clear(host);
    if (host->paused)
        pause_set(host, NULL, false);
    rounds_balance_bots(host);
    for (int i = 0; i < host->sessions.count; i++)
        session_catch_up(host, host->sessions.items[i]);
}

void rounds_begin(server *host, int round, mode_id played) {
    rounds_begin_once(host, host->rounds.entries.items[round].place, played);
    host->round = round;
    host->next_round = (round + 1) % host->rounds.entries.count;
}

void rounds_begin_next(server *host) {
    int round = votes_winner(host, host->next_round);
    rounds_begin(host, round,
                 rotation_entry_mode(&host->rounds.entries.items[round], &host->config));
}

bool rounds_add_bot(server *host, vec2 place) {
    if (host->bots.all.count >=
        host->play->game->max_players - host->config.max_players - RETURN_PLACES)
        return false;
    world_change join = {CHANGE_JOIN, .place = place, .what = true,
                         .carried_over = host->play->game->tick == host->play->began};
    brain_name(host->bots.all.count, join.name);
    memcpy(join.name, server_distinct_name(host, names_accept(join.name, ""), 0).text, NAME_SIZE);
    const entity *player = server_change_world(host, &join, NULL);
    server_bots_adopt(&host->bots, player, (skill_level)host->config.skill,
                      world_spare_seed(host->play->game));
    return true;
}

void rounds_balance_bots(server *host) {
    server_bots *bots = &host->bots;
    int wanted = int_max(host->config.bots, host->config.fill - host->players);
    while (bots->all.count > wanted)
        server_change_world(
            host,
            &(world_change){CHANGE_LEAVE, .subject = bots->all.items[--bots->all.count].character},
            NULL);
    while (bots->all.count < wanted && rounds_add_bot(host, (vec2){0}))
        continue;
}
