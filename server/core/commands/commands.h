/* The commands of the console, which are also typed in the game's chat after a slash. */
#ifndef SERVER_CORE_COMMANDS_COMMANDS_H
#define SERVER_CORE_COMMANDS_COMMANDS_H

#include "server/core/server.h"

/* Runs one line, and answers. `caller` is NULL for the console, and may be gone afterwards. */
void commands_run(server *server, session *caller, const char *line);

#endif
