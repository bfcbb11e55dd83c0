/* Changing between playing and watching, on one connection. */
#ifndef SERVER_HOST_GUESTS_ROLE_H
#define SERVER_HOST_GUESTS_ROLE_H

#include "server/host/server.h"

/* A guest who may not is told why. One who plays again in the same round has its score back. */
void role_request(server *host, guest *visitor, bool spectator);

#endif
