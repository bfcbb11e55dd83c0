/* One turn of a server's main loop. */
#ifndef SERVER_CORE_TICK_H
#define SERVER_CORE_TICK_H

#include "server/core/server.h"

/* Receives, steps the world if the pacing says so, and sends. `now` is in seconds, from any start.
 * Returns whether the world stepped. */
bool server_tick(server *server, double now);

/* How long to wait before the next, given when the last one began and ended. */
pacing_wait server_schedule(server *server, double began, double ended);

#endif
