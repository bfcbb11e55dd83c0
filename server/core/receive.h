/* All that arrives from the network, checked and passed to whatever deals with it. */
#ifndef SERVER_CORE_RECEIVE_H
#define SERVER_CORE_RECEIVE_H

#include "server/core/server.h"

/* Also drops those who have taken too long, or gone silent. */
void receive_all(server *server);

#endif
