/* Opens encrypted connections to one server over some plain transport. It checks the server's key
 * against the one in the address, or else against the one that was remembered. */
#ifndef CLIENT_SERVERS_SECURE_CONNECTOR_H
#define CLIENT_SERVERS_SECURE_CONNECTOR_H

#include "client/link/connector.h"
#include "client/servers/server_address.h"

/* It must not move while a client uses it. */
typedef struct secure_connector secure_connector;
/* Returns a transport that has begun to connect, or NULL. */
typedef transport *secure_connector_dial(secure_connector *self, problem *why);

struct secure_connector {
    connector connector; /* Give this to the client. */
    secure_connector_dial *dial;
    server_address parsed;
    bool on_this_machine; /* Set it where nobody can stand between, and no key is remembered. */
    bool accept_new_key;  /* Set it to let any new key replace the remembered one. */
    net_key approved_key; /* Set it to let only this key replace the remembered one. */
    net_key trusted; /* The last key that passed, so that a thousand bots read the file once. */
};

secure_connector secure_connector_create(const server_address *address,
                                         secure_connector_dial *dial);

#endif
