#include "server/host/server.h"

#include "common/base/process.h"
#include "server/host/admin/votes.h"
#include "server/host/guests/admission.h"
#include "server/host/guests/door.h"
#include "server/host/guests/pause.h"
#include "server/host/reload.h"
#include "server/host/rounds.h"

server *server_create(const server_def *def) {
    server *host = NEW(server);
    host->net = def->net;
    host->config = def->config;
    host->rounds = def->rounds;
    host->banned = def->banned;
    host->replays = def->replays;
    host->sources = def->sources;
    host->host_token = def->host_token;
    host->high_scores = def->high_scores;
    host->by_peer = NEW_ARRAY(guest *, def->net->peer_count);
    host->callers.salt = process_fresh_seed();
    rounds_begin_next(host);
    return host;
}

void server_destroy(server *host) {
    while (host->guests.count > 0)
        admission_send_away(host, host->guests.items[0], FAREWELL_SHUTDOWN);
    host->net->destroy(host->net);
    rounds_end(host);
    recording_close(&host->replays);
    echo_destroy(host->late);
    house_bots_free(&host->bots);
    playlist_free(&host->rounds);
    bans_free(&host->banned);
    free(host->guests.items);
    free(host->turns.leavers.items);
    free(host->by_peer);
    free(host);
}

entity *server_decree(server *host, const edict *ruling, venue *place) {
    if (host->late)
        echo_note_edict(host->late, ruling, place);
    return match_obey(host->play, ruling, place);
}

static void step_worlds(server *host) {
    const world *game = host->play->game;
    int32_t phase_before = game->match.phase;
    int64_t kills_before = game->kills;
    if (host->late)
        echo_step(host->late, game);
    match_step(host->play);
    recording_take(&host->replays, &host->config, host->play);
    house_bots_think(&host->bots, host->play);

    host->stats.kills += game->kills - kills_before;
    host->stats.projectiles_peak = int_max(host->stats.projectiles_peak, game->projectile_count);
    if (game->match.phase == PHASE_RESULTS && phase_before != PHASE_RESULTS)
        match_log_scores(host->play);
}

static void step(server *host) {
    rounds_balance_bots(host);
    for (int i = 0; i < host->guests.count; i++)
        guest_steer(host->guests.items[i], host->play);
    step_worlds(host);
    for (int i = 0; i < host->guests.count; i++) {
        guest *each = host->guests.items[i];
        guest_catch_up(host, each);
        if (!host->config.lockstep)
            guest_send_snapshot(each, server_match_for(host, each));
    }
    const world *game = host->play->game;
    if (game->finished || (game->tick % TICK_HZ == 0 && votes_are_carried(host)))
        rounds_begin_next(host);
    else if (host->config.lockstep)
        lockstep_show(host);
}

void server_tick(server *host, double now) {
    host->now = now;
    reload_watch_maps(host);
    door_attend(host);
    if (host->config.lockstep ? lockstep_prepare_tick(host) : !pause_holds(host))
        step(host);
    else if (host->paused)
        pause_show(host);
    courier_deliver(host);
    host->net->flush(host->net);
}
