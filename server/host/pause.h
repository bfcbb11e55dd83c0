/* Stopping the world, for the one who hosts the match or is the only person playing it. */
#ifndef SERVER_HOST_PAUSE_H
#define SERVER_HOST_PAUSE_H

#include "server/host/server.h"

/* Ignores a guest who may not. */
void pause_request(server *host, const guest *asker, bool paused);

/* Tells a newcomer of a pause, or ends one that a person is no longer alone in. */
void pause_meet(server *host, const guest *newcomer);

#endif
