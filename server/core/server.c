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
    host->rounds = def->rounds;
    host->banned = def->banned;
    host->replays = def->replays;
    host->sources = def->sources;
    host->host_token = def->host_token;
    host->records.file = def->high_scores;
    host->date = def->date;
    host->by_peer = NEW_ARRAY(session *, def->net->peer_count);
    host->callers.salt = process_fresh_seed();
    rounds_begin_next(host);
    return host;
}

void server_destroy(server *host) {
    while (host->sessions.count > 0)
        admission_send_away(host, host->sessions.items[0], DISCONNECT_SHUTDOWN);
    host->net->destroy(host->net);
    rounds_end(host);
    recording_close(&host->replays);
    delayed_match_destroy(host->late);
    server_bots_free(&host->bots);
    rotation_free(&host->rounds);
    problem why;
    if (!bans_save(&host->banned, server_date(host), &why))
        log_warning("the latest bans are lost: %s", why.text);
    bans_free(&host->banned);
    high_scores_close(&host->records);
    free(host->departed.kept.items);
    free(host->passwords.items);
    free(host->refusals.items);
    free(host->sessions.items);
    free(host->turns.leavers.items);
    free(host->by_peer);
    free(host);
}

entity *server_change_world(server *host, const world_change *change, hosted_map *place) {
    if (host->late)
        delayed_match_note_change(host->late, change, place);
    return match_change_world(host->play, change, place);
}

typedef struct name_query {
    const server *host;
    uint32_t address;
} name_query;

static bool is_name_taken(const void *context, uint64_t look) {
    const name_query *query = context;
    const server *host = query->host;
    for (int i = 0; i < host->sessions.count; i++)
        if (host->sessions.items[i]->seated && host->sessions.items[i]->name.look == look)
            return true;
    for (int i = 0; i < host->bots.all.count; i++)
        if (host->bots.all.items[i].name_look == look)
            return true;
    for (int i = 0; i < host->departed.kept.count; i++) {
        const departure *gone = &host->departed.kept.items[i];
        if (gone->name.look == look && gone->address != query->address &&
            departure_may_return(gone, host->now))
            return true;
    }
    return false;
}

player_name server_distinct_name(const server *host, player_name name, uint32_t address) {
    return names_make_distinct(name, is_name_taken, &(name_query){host, address}, host->arrivals);
}

static void step_worlds(server *host) {
    const world *game = host->play->game;
    int32_t phase_before = game->match.phase;
    int64_t kills_before = game->kills;
    if (host->late)
        delayed_match_step(host->late, game);
    match_step(host->play);
    recording_take(&host->replays, &host->config, host->play, host->players + host->spectators > 0);
    rounds_keep_high_score(host);
    server_bots_think(&host->bots, host->play);

    host->stats.kills += game->kills - kills_before;
    host->stats.projectiles_peak = int_max(host->stats.projectiles_peak, game->projectile_count);
    if (game->match.phase == PHASE_RESULTS && phase_before != PHASE_RESULTS)
        match_log_scores(host->play);
}

static void step(server *host) {
    rounds_balance_bots(host);
    for (int i = 0; i < host->sessions.count; i++)
        session_steer(host->sessions.items[i], host->play);
    step_worlds(host);
    for (int i = 0; i < host->sessions.count; i++) {
        session *each = host->sessions.items[i];
        session_catch_up(host, each);
        if (!host->config.lockstep)
            session_send_snapshot(each, server_match_for(host, each));
    }
    const world *game = host->play->game;
    int32_t began = host->play->began;
    if (game->finished)
        rounds_begin_next(host);
    else if (game->tick % TICK_HZ == 0)
        votes_attend(host);
    if (host->config.lockstep && host->play->began == began)
        lockstep_show(host);
}

void server_tick(server *host, double now) {
    host->now = now;
    reload_watch_maps(host);
    receive_all(host);
    if (host->config.lockstep ? lockstep_prepare_tick(host) : !pause_holds(host))
        step(host);
    else if (host->paused)
        pause_show(host);
    map_sender_deliver(host);
    host->net->flush(host->net);
}
