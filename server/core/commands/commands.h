/* The commands of the console, which are also typed in the game's chat after a slash. */
#ifndef SERVER_CORE_COMMANDS_COMMANDS_H
#define SERVER_CORE_COMMANDS_COMMANDS_H

#include "server/core/server.h"

/* Runs one line, and answers. `caller` is NULL for the console, and may be gone afterwards. */
void commands_run(server *server, session *caller, const char *line);
/* While a map loads or a ban is saved, the lines of the console and of administrators wait. */
bool commands_must_wait(const server *server);

/* Call between ticks. If the maps that were being loaded are ready, it makes the change that they
 * are for, and runs the commands that have waited. */
void commands_catch_up(server *server);

#endif
