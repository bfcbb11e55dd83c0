/* Stopping the world, for an administrator, or for the only person who is playing. */
#ifndef SERVER_CORE_PAUSE_H
#define SERVER_CORE_PAUSE_H

#include "server/core/server.h"

/* Ignores a client who may not. */
void pause_request(server *server, session *asker, bool paused);
/* `asker`, whose leaving ends the pause, may be NULL. */
void pause_set(server *server, const session *asker, bool paused);

/* Tells a newcomer of a pause, or ends one that a person is no longer alone in. */
void pause_meet(server *server, const session *newcomer);

/* Whether the world stands still. A pause lets a chapter's first tick pass, which nobody can be
 * shown. */
bool pause_holds(const server *server);
/* Call on each tick of a pause. Sends one snapshot to those who would otherwise be left loading. */
void pause_show(server *server);

#endif
