/* New settings and maps for a running server. A failure leaves it as it was.
 *
 * Maps are loaded while the match goes on. So a change that needs one is only begun by the call
 * that asks for it: it is then pending, and reload_finish makes all of it at once, between two
 * ticks. Nothing else may be asked for, and no setting changed, while one is pending. */
#ifndef SERVER_CORE_RELOAD_H
#define SERVER_CORE_RELOAD_H

#include "server/core/server.h"

/* Adopts new settings. Any that need a restart keep their values, with a warning. */
bool reload_adopt(server *server, const server_config *wanted, problem *why);

/* Reads the settings, the maps and the bans again. */
bool reload_everything(server *server, problem *why);

/* Plays the round that "MAP" or "MAP:MODE" names, after which the rotation goes on. */
void reload_play_once(server *server, const char *round);

/* Call often. If the settings ask for it, loads maps whose files have changed. */
void reload_watch_maps(server *server);

static inline bool reload_is_pending(const server *server) {
    return server->reloading != RELOAD_NOTHING;
}
/* Whether the pending change has its maps. A server that `waits_for_maps` waits here. */
bool reload_is_ready(server *server);
bool reload_finish(server *server, problem *why);

#endif
