/* Keeps a server_list up to date, by querying the servers that the player named and broadcasting to
 * the local networks. It sends only while it is being updated, and never waits. */
#ifndef CLIENT_UDP_SERVER_DISCOVERY_H
#define CLIENT_UDP_SERVER_DISCOVERY_H

#include "client/servers/server_list.h"
#include "client/udp/name_lookup.h"

/* A zeroed one is stopped, and its first update starts it. */
typedef struct server_discovery {
    server_list *list;
    int socket;
    double started_at, next_round;
    name_lookup *lookups[SERVER_LIST_SIZE];
} server_discovery;

/* Give it the same list until it is stopped. */
void server_discovery_update(server_discovery *discovery, server_list *list, double now);
void server_discovery_stop(server_discovery *discovery);

#endif
