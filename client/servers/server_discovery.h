/* Keeps a directory up to date, by asking the servers named in it and broadcasting to the local
 * networks. It sends only while it is being updated, and never waits. */
#ifndef CLIENT_SERVERS_SERVER_DISCOVERY_H
#define CLIENT_SERVERS_SERVER_DISCOVERY_H

#include "client/servers/name_lookup.h"
#include "client/servers/server_list.h"

/* All zero is stopped. */
typedef struct server_discovery {
    server_list list;
    problem trouble; /* Why the local networks cannot be searched, or "". */

    bool started;
    int socket;
    double started_at, next_round;
    name_lookup *lookups[SERVER_LIST_SIZE];
} server_discovery;

void server_discovery_update(server_discovery *seeker, double now);
/* Empties the directory too. */
void server_discovery_stop(server_discovery *seeker);

#endif
