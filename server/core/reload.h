/* New settings and maps for a running server. A failure leaves it as it was. */
#ifndef SERVER_CORE_RELOAD_H
#define SERVER_CORE_RELOAD_H

#include "server/core/server.h"

/* Adopts new settings. Any that need a restart keep their values, with a warning. */
bool reload_adopt(server *server, const server_config *wanted, problem *why);

/* Reads the settings, the maps and the bans again. */
bool reload_everything(server *server, problem *why);

/* Call often. If the settings ask for it, loads maps whose files have changed. */
void reload_watch_maps(server *server);

#endif
