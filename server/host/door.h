/* All that arrives from the network: who is let in, and what they may ask for. */
#ifndef SERVER_HOST_DOOR_H
#define SERVER_HOST_DOOR_H

#include "server/host/server.h"

/* Deals with what has arrived, and with those who take too long to join. */
void door_attend(server *host);

/* Tells the guest why, and frees it. */
void door_send_away(server *host, guest *visitor, farewell reason);

#endif
