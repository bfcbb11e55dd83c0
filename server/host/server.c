#include "server/host/server.h"

#include "common/base/log.h"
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
    host->records.file = def->high_scores;
    host->date = def->date;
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
    problem why;
    if (!bans_save(&host->banned, server_date(host), &why))
        log_warning("the latest bans are lost: %s", why.text);
    bans_free(&host->banned);
    high_scores_close(&host->records);
    free(host->departed.kept.items);
    free(host->passwords.items);
    free(host->refusals.items);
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

typedef struct name_query {
    const server *host;
    uint32_t address;
} name_query;

static bool is_name_taken(const void *context, uint64_t look) {
    const name_query *query = context;
    const server *host = query->host;
    for (int i = 0; i < host->guests.count; i++)
        if (host->guests.items[i]->seated && host->guests.items[i]->name.look == look)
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
        echo_step(host->late, game);
    match_step(host->play);
    recording_take(&host->replays, &host->config, host->play, host->players + host->spectators > 0);
    rounds_keep_high_score(host);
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
    door_attend(host);
    if (host->config.lockstep ? lockstep_prepare_tick(host) : !pause_holds(host))
        step(host);
    else if (host->paused)
        pause_show(host);
    courier_deliver(host);
    host->net->flush(host->net);
}
