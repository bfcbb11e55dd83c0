/* Encrypted connections to one server, whose key is checked against the one in its address, or else
 * the one remembered. */
#ifndef CLIENT_SERVERS_UDP_CONNECTOR_H
#define CLIENT_SERVERS_UDP_CONNECTOR_H

#include "client/link/connector.h"
#include "client/servers/server_address.h"
#include "common/udp/udp.h"

typedef struct udp_connector {
    connector connector; /* For a client, during whose life the dialer must stay where it is. */
    server_address named;
    udp_address address;
    char label[272];     /* What its key is remembered under. */
    bool accept_new_key; /* Set this to replace a key that has changed, */
    net_key approved;    /* or this to replace it only with this one. */

    net_key trusted; /* Saves a thousand bots from each reading the file. */
} udp_connector;

/* `typed` is HOST[:PORT][#KEY]. May wait for a name server. */
bool udp_connector_open(udp_connector *connector, const char *typed, problem *why);
/* The same, when `typed` has been parsed and looked up already. */
void udp_connector_open_found(udp_connector *connector, const char *typed, udp_address found);

#endif
