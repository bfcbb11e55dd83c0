/* The commands of the console, which are also typed in the game's chat after a slash. */
#ifndef SERVER_HOST_ADMIN_COMMANDS_H
#define SERVER_HOST_ADMIN_COMMANDS_H

#include "server/host/server.h"

/* Runs one line, and answers. `caller` is NULL for the console, and may be gone afterwards. */
void commands_run(server *host, guest *caller, const char *line);

#endif
