/* The ways into a child server: this computer's addresses, and the ports on the router. */
#ifndef CLIENT_DESKTOP_DESKTOP_HOSTING_H
#define CLIENT_DESKTOP_DESKTOP_HOSTING_H

#include "client/desktop/child_server.h"
#include "client/ui/platform/hosting.h"

/* The server must be ready, and have shown its `key`. Both must outlive the hosting. */
hosting *desktop_hosting_start(const child_server *server, const net_key *key);
/* The router's ports are closed in the background. Does nothing with NULL. */
void desktop_hosting_stop(hosting *hosting);
/* Waits a few seconds at most for the ports to close. Call it before the program ends. */
void desktop_hosting_finish(void);

#endif
