#include "server/core/server.h"

#include "common/os/process.h"
#include "common/program/log.h"
#include "server/core/admission.h"
#include "server/core/pause.h"
#include "server/core/receive.h"
#include "server/core/reload.h"
#include "server/core/rounds/rounds.h"
#include "server/core/votes.h"

server *server_create(const server_def *def) {
    server *host = NEW(server);
    host->net = def->net;
    host->config = def->config;
    host->rotation = def->rotation;
    host->bans = def->bans;
    host->replays = def->replays;
    host->sources = def->sources;
    host->host_token = def->host_token;
    host->high_scores.file = def->high_scores;
    host->date = def->date;
    host->by_peer = NEW_ARRAY(session *, def->net->peer_count);
    host->addresses.salt = process_fresh_seed();
    rounds_begin_next(host);
    return host;
}

void server_destroy(server *server) {
    while (server->sessions.count > 0)
        admission_send_away(server, server->sessions.items[0], DISCONNECT_SHUTDOWN);
    server->net->destroy(server->net);
    rounds_end(server);
    recording_close(&server->replays);
    delayed_match_destroy(server->delayed);
    server_bots_free(&server->bots);
    rotation_free(&server->rotation);
    problem why;
    if (!bans_save(&server->bans, server_date(server), &why))
        log_warning("the latest bans are lost: %s", why.text);
    bans_free(&server->bans);
    high_scores_close(&server->high_scores);
    free(server->departed.kept.items);
    free(server->passwords.items);
    free(server->refusals.items);
    free(server->sessions.items);
    free(server->turns.leavers.items);
    free(server->by_peer);
    free(server);
}

entity *server_change_world(server *server, const world_change *change, hosted_map *map) {
    if (server->delayed)
        delayed_match_note_change(server->delayed, change, map);
    return match_change_world(server->match, change, map);
}

typedef struct name_query {
    const server *server;
    uint32_t address;
} name_query;

static bool is_name_taken(const void *context, uint64_t look) {
    const name_query *query = context;
    const server *server = query->server;
    for (int i = 0; i < server->sessions.count; i++)
        if (server->sessions.items[i]->seated && server->sessions.items[i]->name.look == look)
            return true;
    for (int i = 0; i < server->bots.all.count; i++)
        if (server->bots.all.items[i].name_look == look)
            return true;
    for (int i = 0; i < server->departed.kept.count; i++) {
        const departure *gone = &server->departed.kept.items[i];
        if (gone->name.look == look && gone->address != query->address &&
            departure_may_return(gone, server->now))
            return true;
    }
    return false;
}

player_name server_distinct_name(const server *server, player_name name, uint32_t address) {
    return names_make_distinct(name, is_name_taken, &(name_query){server, address},
                               server->arrivals);
}

static void step_worlds(server *server) {
    const world *world = server->match->world;
    int32_t phase_before = world->match.phase;
    int64_t kills_before = world->kills;
    if (server->delayed)
        delayed_match_step(server->delayed, world);
    match_step(server->match);
    recording_take(&server->replays, &server->config, server->match,
                   server->players + server->spectators > 0);
    rounds_keep_high_score(server);
    server_bots_think(&server->bots, server->match);

    server->stats.kills += world->kills - kills_before;
    server->stats.projectiles_peak =
        int_max(server->stats.projectiles_peak, world->projectile_count);
    if (world->match.phase == PHASE_RESULTS && phase_before != PHASE_RESULTS)
        match_log_scores(server->match);
}

static void step(server *server) {
    rounds_balance_bots(server);
    for (int i = 0; i < server->sessions.count; i++)
        session_steer(server->sessions.items[i], server->match);
    step_worlds(server);
    for (int i = 0; i < server->sessions.count; i++) {
        session *each = server->sessions.items[i];
        session_catch_up(server, each);
        if (!server->config.lockstep)
            session_send_snapshot(each, server_match_for(server, each));
    }
    const world *world = server->match->world;
    int32_t began = server->match->began;
    if (world->finished)
        rounds_begin_next(server);
    else if (world->tick % TICK_HZ == 0)
        votes_attend(server);
    if (server->config.lockstep && server->match->began == began)
        lockstep_show(server);
}

void server_tick(server *server, double now) {
    server->now = now;
    reload_watch_maps(server);
    receive_all(server);
    if (server->config.lockstep ? lockstep_prepare_tick(server) : !pause_holds(server))
        step(server);
    else if (server->paused)
        pause_show(server);
    map_sender_deliver(server);
    server->net->flush(server->net);
}
