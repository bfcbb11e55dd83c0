/* Changing between playing and watching, on one connection. */
#ifndef SERVER_CORE_ROLE_H
#define SERVER_CORE_ROLE_H

#include "server/core/server.h"

/* A client who may not is told why. One who plays again in the same round has its score back. */
void role_request(server *server, session *session, bool spectator);

#endif
