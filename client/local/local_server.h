/* A server in the client's own thread. It opens no socket, starts no process, and
 * logs only its warnings and errors. */
#ifndef CLIENT_LOCAL_LOCAL_SERVER_H
#define CLIENT_LOCAL_LOCAL_SERVER_H

#include "client/link/connector.h"

typedef struct local_server local_server;

/* It need not be secret, because nobody else can connect. */
#define LOCAL_HOST_TOKEN "local"

typedef struct local_server_def {
    /* Each is "KEY=VALUE", as for orbyard-server --set, and NULL ends them. */
    const char *const *settings;
    const char *high_scores; /* They are kept in this file, unless it is NULL. */
} local_server_def;

/* Returns NULL on failure. */
local_server *local_server_start(const local_server_def *def, problem *why);
/* It serves one client at a time, which must be destroyed before the server is stopped. */
connector *local_server_connector(local_server *local);
/* Runs the ticks that are due by `now`, in seconds. Call it before each update of the client. */
void local_server_update(local_server *local, double now);
/* Does nothing with NULL. */
void local_server_stop(local_server *local);

#endif
