/* A way to call one server, as often as need be: over UDP (dial.h), or over a simulated link. */
#ifndef CLIENT_LINK_CONNECTOR_H
#define CLIENT_LINK_CONNECTOR_H

#include "common/net/keys.h"
#include "common/os/file.h"

typedef struct connector connector;
struct connector {
    /* A transport that has begun to connect, or NULL. */
    transport *(*call)(connector *self, problem *why);
    bool key_changed;    /* The last call was broken off for that reason. */
    net_key key;         /* What the server proved, in the last call that got so far. */
    bool has_asker;      /* The server has asked for a password, */
    net_key asker;       /* under this key. No other is given it. */
    file_path map_cache; /* The folder that keeps the maps which come this way, or "" for none. */
};

#endif
