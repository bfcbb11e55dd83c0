/* The server that the page came from, which is reached over a WebSocket. */
#ifndef CLIENT_WEB_HOME_SERVER_H
#define CLIENT_WEB_HOME_SERVER_H

#include "client/ui/platform/session_server.h"

/* `address` holds the key that the server must have, if the page's link had one. */
session_server *home_server_open(const server_address *address, const session_def *def);

#endif
