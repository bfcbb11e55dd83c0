#include "server/core/role.h"

#include "common/program/log.h"

/* Each change costs a welcome, and is announced to everyone. */
static const rate changes = {.a_second = 0.2, .burst = 2};

static const char *objection(server *server, session *session, bool spectator) {
    const server_config *config = &server->config;
    if (config->lockstep)
        return "In lockstep, nobody can change between playing and watching.";
    if (spectator && server->spectators >= config_spectator_places(config))
        return config->max_spectators ? "Every place for a spectator is taken."
                                      : "This server allows no spectators.";
    if (!spectator && server->players >= config->max_players)
        return "Every place for a player is taken.";
    return rate_limit_allows(&session->role_changes, changes, server->now)
               ? NULL
               : "Wait a few seconds before you change again.";
}

void role_request(server *server, session *session, bool spectator) {
    if (session->stage != SESSION_PLAYING || session->spectator == spectator)
        return;
    const char *obstacle = objection(server, session, spectator);
    if (obstacle) {
        session_tell(session, "%s", obstacle);
        return;
    }
    session_leave(server, session);
    session->spectator = spectator;
    addresses_find(&server->addresses, session->address)->players += spectator ? -1 : 1;
    server->spectators += spectator ? 1 : -1;
    server->players += spectator ? -1 : 1;
    server->stats.players_peak = int_max(server->stats.players_peak, server->players);
    server->stats.spectators_peak = int_max(server->stats.spectators_peak, server->spectators);
    log_info("'%s' is now %s", session->name.text, spectator ? "watching" : "playing");
    session_welcome(server, session);
}
