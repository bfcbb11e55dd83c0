/* The one match that a server in a fleet is allocated for. */
#ifndef SERVER_DAEMON_AGONES_ALLOCATION_H
#define SERVER_DAEMON_AGONES_ALLOCATION_H

#include "server/core/server.h"

/* All zero is an allocation that has not begun. */
typedef struct allocation {
    bool begun;
    int32_t decided; /* The match's first tick, once its results are being shown; otherwise 0. */
    double attended_at;
} allocation;

/* Call after each tick from the allocation on. The first call starts the match afresh. Returns why
 * the server is no longer needed, or NULL. */
const char *allocation_follow(allocation *allocation, server *server);

/* Whether a player who was sent here now might find the match over, or the server gone. */
bool allocation_is_closing(const allocation *allocation, const server *server);

#endif
