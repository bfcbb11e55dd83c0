/* Keeps a server_list up to date, by querying the servers that the player named and broadcasting to
 * the local networks. It sends only while it is being updated, and never waits. */
#ifndef CLIENT_SERVERS_SERVER_DISCOVERY_H
#define CLIENT_SERVERS_SERVER_DISCOVERY_H

#include "client/servers/name_lookup.h"
#include "client/servers/server_list.h"

/* A zeroed one is stopped, and its first update starts it. */
typedef struct server_discovery {
    server_list list;
    problem error; /* Why the local networks cannot be searched, or "". */

    bool started;
    int socket;
    double started_at, next_round;
    name_lookup *lookups[SERVER_LIST_SIZE];
} server_discovery;

void server_discovery_update(server_discovery *discovery, double now);
/* Empties the list too. */
void server_discovery_stop(server_discovery *discovery);

#endif
