#include "server/core/rounds/rounds.h"

#include <math.h>

#include "common/os/process.h"
#include "common/program/log.h"
#include "server/core/pause.h"
#include "server/core/votes.h"

enum { SPARE_BOTS = 16 }; /* Room for more to be added in mid-round. */

static bool keeps_high_scores(const server *server, const mode *mode) {
    return server->high_scores.file && !server->config.lockstep && mode->keeps_high_score;
}

void rounds_keep_high_score(server *server) {
    const world *world = server->match->world;
    if (keeps_high_scores(server, world->mode))
        high_scores_offer(&server->high_scores, world_map(world)->title, world->match.high_score);
}

rules rounds_rules(const server *server, mode_id mode) {
    unsigned others = server->modes_played;
    for (int i = 0; i < server->rotation.entries.count; i++)
        others |= 1U << rotation_entry_mode(&server->rotation.entries.items[i], &server->config);
    return config_rules(&server->config, mode,
                        (rotation_facts){.has_other_modes = (others & ~(1U << mode)) != 0,
                                         .has_other_rounds = server->rotation.entries.count > 1});
}

void rounds_end(server *server) {
    const world *world = server->match->world;
    if (keeps_high_scores(server, world->mode))
        high_scores_save(server->high_scores.file, world_map(world)->title,
                         world->match.high_score);
    recording_end_round(&server->replays);
    match_destroy(server->match);
    server->bots.all.count = 0;
}

static world_def plan_world(const server *server, mode_id mode) {
    const server_config *config = &server->config;
    return (world_def){.mode = modes[mode],
                       .rules = rounds_rules(server, mode),
                       .seed = config->seed == CONFIG_AUTOMATIC
                                   ? process_fresh_seed()
                                   : (uint64_t)(config->seed + server->stats.rounds),
                       .max_players = config->max_players + RETURN_PLACES +
                                      int_max(config->bots, config->fill) + SPARE_BOTS,
                       .npcs = config->npcs == CONFIG_AUTOMATIC ? modes[mode]->npcs : config->npcs,
                       .tick = 1};
}

/* Ticks and ids carry on from the last match, so that no number is used twice. */
static void succeed(server *server, world_def *next) {
    const world *last = server->match->world;
    next->tick = last->tick + (last->tick == server->match->first_tick ? TICKS_PER_SNAPSHOT : 0);
    next->last_entity = last->entity_ids.last_id;
    next->last_volley = last->volley_ids.last_id;
    rounds_end(server);
}

static void start_delayed_match(server *server, hosted_map *map, world_def *first) {
    int delay = TICKS_PER_SNAPSHOT *
                (int)ceil(server->config.spectator_delay * TICK_HZ / TICKS_PER_SNAPSHOT);
    if (delay > 0)
        server->delayed = delayed_match_create(delay, map, *first);
    first->tick += delay;
}

void rounds_begin_once(server *server, hosted_map *map, mode_id mode) {
    hosted_map_hold(map); /* It may be the last match's, which is about to let go of it. */
    const char *title = hosted_map_map(map)->title;
    world_def next = plan_world(server, mode);
    if (server->match)
        succeed(server, &next);
    else
        start_delayed_match(server, map, &next);
    if (keeps_high_scores(server, next.mode))
        next.high_score = high_scores_load(server->high_scores.file, title);
    if (server->delayed)
        delayed_match_note_match(server->delayed, map, &next);

    server->match = match_create(map, next);
    hosted_map_release(map);

    server->high_scores.offered = next.high_score;
    server->round = -1;
    server->modes_played |= 1U << mode;
    server->chosen_by_vote = false;
    server->stats.rounds++;
    log_info("playing %s on %s", next.mode->info.name, title);
    votes_clear(server);
    if (server->paused)
        pause_set(server, NULL, false);
    rounds_balance_bots(server);
    for (int i = 0; i < server->sessions.count; i++)
        session_catch_up(server, server->sessions.items[i]);
}

void rounds_begin(server *server, int round, mode_id mode) {
    rounds_begin_once(server, server->rotation.entries.items[round].map, mode);
    server->round = round;
    server->next_round = (round + 1) % server->rotation.entries.count;
}

void rounds_begin_next(server *server) {
    int round = votes_winner(server, server->next_round);
    rounds_begin(server, round,
                 rotation_entry_mode(&server->rotation.entries.items[round], &server->config));
}

bool rounds_add_bot(server *server, vec2 place) {
    if (server->bots.all.count >=
        server->match->world->max_players - server->config.max_players - RETURN_PLACES)
        return false;
    world_change join = {CHANGE_JOIN, .place = place, .what = true,
                         .carried_over = server->match->world->tick == server->match->began};
    brain_name(server->bots.all.count, join.name);
    memcpy(join.name, server_distinct_name(server, names_accept(join.name, ""), 0).text, NAME_SIZE);
    const entity *player = server_change_world(server, &join, NULL);
    server_bots_adopt(&server->bots, player, (skill_level)server->config.skill,
                      world_spare_seed(server->match->world));
    return true;
}

void rounds_balance_bots(server *server) {
    server_bots *bots = &server->bots;
    int wanted = int_max(server->config.bots, server->config.fill - server->players);
    while (bots->all.count > wanted)
        server_change_world(
            server,
            &(world_change){CHANGE_LEAVE, .subject = bots->all.items[--bots->all.count].character},
            NULL);
    while (bots->all.count < wanted && rounds_add_bot(server, (vec2){0}))
        continue;
}
