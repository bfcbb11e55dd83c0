/* All that arrives from the network, checked and passed to the part that deals with it. */
#ifndef SERVER_CORE_RECEIVE_H
#define SERVER_CORE_RECEIVE_H

#include "server/core/server.h"

void receive_all(server *server);

#endif
