/* The connector for a real network. It opens encrypted connections to one server, whose key it
 * checks against the one in the address, or else against the one that was remembered. */
#ifndef CLIENT_SERVERS_UDP_CONNECTOR_H
#define CLIENT_SERVERS_UDP_CONNECTOR_H

#include "client/link/connector.h"
#include "client/servers/server_address.h"
#include "common/udp/udp.h"

/* It must not move while a client uses it. */
typedef struct udp_connector {
    connector connector; /* Give this to the client. */
    server_address parsed;
    udp_address address;
    char label[272];      /* The name under which the server's key is remembered. */
    bool accept_new_key;  /* Set it to let any new key replace the remembered one. */
    net_key approved_key; /* Set it to let only this key replace the remembered one. */
    net_key trusted; /* The last key that passed, so that a thousand bots read the file once. */
} udp_connector;

/* `typed` is HOST[:PORT][#KEY]. It may wait for a name server. */
bool udp_connector_open(udp_connector *connector, const char *typed, problem *why);
/* Opens a connector for an address that a name_lookup has already resolved, and never waits. */
void udp_connector_open_resolved(udp_connector *connector, const char *typed, udp_address found);

#endif
