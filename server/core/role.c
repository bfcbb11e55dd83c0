#include "server/core/role.h"

#include "common/program/log.h"

/* Each change costs a welcome, and is announced to everyone. */
static const rate changes = {.a_second = 0.2, .burst = 2};

static const char *objection(server *host, session *visitor, bool spectator) {
    const server_config *config = &host->config;
    if (config->lockstep)
        return "In lockstep, nobody can change between playing and watching.";
    if (spectator && host->spectators >= config_spectator_places(config))
        return config->max_spectators ? "Every place for a spectator is taken."
                                      : "This server allows no spectators.";
    if (!spectator && host->players >= config->max_players)
        return "Every place for a player is taken.";
    return rate_limit_allows(&visitor->role_changes, changes, host->now)
               ? NULL
               : "Wait a few seconds before you change again.";
}

void role_request(server *host, session *visitor, bool spectator) {
    if (visitor->stage != SESSION_PLAYING || visitor->spectator == spectator)
        return;
    const char *obstacle = objection(host, visitor, spectator);
    if (obstacle) {
        session_tell(visitor, "%s", obstacle);
        return;
    }
    session_leave(host, visitor);
    visitor->spectator = spectator;
    addresses_find(&host->callers, visitor->address)->players += spectator ? -1 : 1;
    host->spectators += spectator ? 1 : -1;
    host->players += spectator ? -1 : 1;
    host->stats.players_peak = int_max(host->stats.players_peak, host->players);
    host->stats.spectators_peak = int_max(host->stats.spectators_peak, host->spectators);
    log_info("'%s' is now %s", visitor->name.text, spectator ? "watching" : "playing");
    session_welcome(host, visitor);
}
