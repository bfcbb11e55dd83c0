/* The connector for a server that is reached over UDP. */
#ifndef CLIENT_UDP_UDP_CONNECTOR_H
#define CLIENT_UDP_UDP_CONNECTOR_H

#include "client/servers/secure_connector.h"
#include "common/udp/udp.h"

/* It must not move while a client uses it. */
typedef struct udp_connector {
    secure_connector secure;
    udp_address address;
} udp_connector;

/* `typed` is HOST[:PORT][#KEY] or a link. It may wait for a name server. */
bool udp_connector_open(udp_connector *connector, const char *typed, problem *why);
/* Opens a connector for an address that a name_lookup has already resolved, and never waits. */
void udp_connector_open_resolved(udp_connector *connector, const char *typed, udp_address found);

#endif
