/* All that arrives from the network, checked and passed to whatever deals with it. */
#ifndef SERVER_HOST_GUESTS_DOOR_H
#define SERVER_HOST_GUESTS_DOOR_H

#include "server/host/server.h"

/* Also drops those who have taken too long, or gone silent. */
void door_attend(server *host);

#endif
