#include "server/core/server.h"

static pacing *choose_pacing(server *server) {
    if (server->config.lockstep)
        return pacing_create_lockstep(&server->chat, &server->pause);
    if (server->config.unpaced)
        return pacing_create_unpaced(&server->chat, &server->pause);
    return pacing_create_real_time(&server->chat, &server->pause);
}

server *server_create(const server_def *def) {
    server *server = NEW(struct server);
    server->net = def->net;
    server->config = def->config;
    server->sources = def->sources;
    rounds_def wanted = def->rounds;
    wanted.date = def->date;
    if (def->config.lockstep) /* Players who may think for ever set no records. */
        wanted.high_scores = NULL;
    server->rounds = rounds_create(&server->config, &wanted);
    server->map_loader = map_loader_create(&server->rounds->rotation);
    server->waits_for_maps = config_waits_for_maps(&def->config);
    server->should_stop = def->should_stop;
    server->sessions = sessions_create(def->net, server->rounds);
    server->snapshot_sender = snapshot_sender_create(server->sessions, def->config.threads);
    server->chat = (chat_room){.sessions = server->sessions};
    server->pause = (pause_state){.sessions = server->sessions};
    server->votes = (votes){.chat = &server->chat};
    server->gathering =
        (gathering){&server->votes, .awaits_host = def->host_token && *def->host_token};
    server->pacing = choose_pacing(server);
    server->admission = (admission){.sessions = server->sessions,
                                    .pacing = server->pacing,
                                    .pause = &server->pause,
                                    .bans = def->bans,
                                    .host_token = def->host_token,
                                    .date = def->date};
    server->social = social_create(&server->votes, &server->admission);
    server->followed_match = server->rounds->match->began;
    return server;
}

void server_destroy(server *server) {
    admission_close(&server->admission);
    server->net->destroy(server->net);
    server->pacing->hooks->destroy(server->pacing);
    snapshot_sender_destroy(server->snapshot_sender);
    sessions_destroy(server->sessions);
    rounds_destroy(server->rounds);
    social_free(&server->social);
    map_loader_destroy(server->map_loader);
    free(server->commands.waiting.items);
    free(server);
}

void server_follow_match(server *server) {
    if (server->followed_match != server->rounds->match->began) {
        server->followed_match = server->rounds->match->began;
        votes_clear(&server->votes);
        if (server->pause.paused)
            pause_set(&server->pause, NULL, false);
    }
    sessions_catch_up(server->sessions);
}

/* Anyone who is connected is shown the last round's results first. */
bool server_is_done(const server *server) {
    const rounds *rounds = server->rounds;
    const world *world = rounds_world(rounds);
    bool shows_results = world->match.phase == PHASE_RESULTS && !world->finished &&
                         rounds->players + rounds->spectators > 0;
    return server->asked_to_stop ||
           (server->config.rounds != CONFIG_AUTOMATIC &&
            rounds->stats.decided >= server->config.rounds && !shows_results);
}
