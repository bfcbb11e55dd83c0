/* How a client opens a connection to one server, as often as it needs to. The link is handed one,
 * and so opens no socket itself. client/servers/secure_connector.h is the one for a real network.
 */
#ifndef CLIENT_LINK_CONNECTOR_H
#define CLIENT_LINK_CONNECTOR_H

#include "common/net/keys.h"
#include "common/os/file.h"

typedef struct connector connector;
struct connector {
    /* Returns a transport that has begun to connect, or NULL. */
    transport *(*call)(connector *self, problem *why);
    bool key_changed; /* The last attempt failed because the server's key is not the known one. */
    net_key key;      /* The key that the server proved, in the last attempt that got so far. */
    /* Once a server has asked for a password, `password_key` is its key. The password is never sent
     * to a server with any other. */
    bool has_password_key;
    net_key password_key;
    file_path map_cache; /* The folder in which this server's maps are cached, or "" for none. */
};

#endif
