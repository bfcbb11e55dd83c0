/* A way to call one server, as often as need be: over UDP (dial.h), or over a simulated link. */
#ifndef CLIENT_LINK_PHONE_H
#define CLIENT_LINK_PHONE_H

#include "common/base/file.h"
#include "common/net/transport.h"

typedef struct phone phone;
struct phone {
    /* A transport that has begun to connect, or NULL. */
    transport *(*call)(phone *self, problem *why);
    bool key_changed;    /* The last call was broken off for that reason. */
    file_path map_cache; /* The folder that keeps the maps which come this way, or "" for none. */
};

#endif
