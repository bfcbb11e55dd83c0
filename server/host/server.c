#include "server/host/server.h"

#include "common/base/log.h"
#include "common/base/process.h"
#include "server/host/admission.h"
#include "server/host/door.h"
#include "server/host/high_scores.h"

static bool keeps_high_scores(const server *host) {
    return host->def.high_scores && !host->def.lockstep && modes[host->def.mode].waves;
}

static void end_match(server *host) {
    const world *game = host->play->game;
    if (keeps_high_scores(host))
        high_scores_save(host->def.high_scores, world_map(game)->title, game->match.high_score);
    match_destroy(host->play);
}

/* Ticks and ids carry on from the last match. */
void server_begin_match(server *host) {
    const server_def *def = &host->def;
    const venue *place = &def->venues[host->stats.rounds % def->venue_count];
    const char *title = place->ground->map.title;
    world_def next = {.ground = place->ground,
                      .mode = &modes[def->mode],
                      .rules = def->rules,
                      .seed = def->seed + (uint64_t)host->stats.rounds,
                      .max_players = def->max_players + RETURN_PLACES + def->bots,
                      .npcs = def->npcs,
                      .tick = 1};
    if (host->play) {
        const world *last = host->play->game;
        next.tick = last->tick;
        next.last_entity = last->entity_ids.last_id;
        next.last_volley = last->volley_ids.last_id;
        end_match(host);
    }
    if (keeps_high_scores(host))
        next.high_score = high_scores_load(def->high_scores, title);

    host->play = match_create(place, &next);
    host->play->lockstep = def->lockstep;
    host->stats.rounds++;
    log_info("playing %s on %s", next.mode->name, title);
    for (int i = 0; i < def->bots; i++)
        match_add_bot(host->play, def->skill);
    for (int i = 0; i < host->guests.count; i++)
        if (host->guests.items[i]->stage != GUEST_GREETING)
            guest_welcome(host->guests.items[i], host->play, host->now);
}

server *server_create(const server_def *def) {
    server *host = NEW(server);
    host->def = *def;
    host->by_peer = NEW_ARRAY(guest *, def->net->peer_count);
    host->callers.salt = process_fresh_seed();
    host->callers.connections_max = def->max_per_address;
    server_begin_match(host);
    return host;
}

void server_destroy(server *host) {
    while (host->guests.count > 0)
        admission_send_away(host, host->guests.items[0], FAREWELL_SHUTDOWN);
    host->def.net->destroy(host->def.net);
    end_match(host);
    free(host->guests.items);
    free(host->turns.leavers.items);
    free(host->by_peer);
    free(host);
}

static void step(server *host) {
    const world *game = host->play->game;
    int32_t phase_before = game->match.phase;
    int64_t kills_before = game->kills;
    for (int i = 0; i < host->guests.count; i++)
        guest_steer(host->guests.items[i], host->play);
    match_step(host->play);
    for (int i = 0; i < host->guests.count && !host->def.lockstep; i++)
        guest_send_snapshot(host->guests.items[i], host->play);

    host->stats.kills += game->kills - kills_before;
    host->stats.projectiles_peak = int_max(host->stats.projectiles_peak, game->projectile_count);
    if (game->match.phase == PHASE_RESULTS && phase_before != PHASE_RESULTS)
        match_log_scores(host->play);
    if (game->finished)
        server_begin_match(host);
    else if (host->def.lockstep)
        lockstep_show(host);
}

void server_tick(server *host, double now) {
    host->now = now;
    door_attend(host);
    if (host->def.lockstep ? lockstep_prepare_tick(host) : !host->paused_by)
        step(host);
    courier_deliver(host);
    host->def.net->flush(host->def.net);
}
