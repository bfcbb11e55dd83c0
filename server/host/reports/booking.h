/* The one match that a server in a fleet is allocated for. */
#ifndef SERVER_HOST_REPORTS_BOOKING_H
#define SERVER_HOST_REPORTS_BOOKING_H

#include "server/host/server.h"

/* All zero is one that has not begun. */
typedef struct booking {
    bool begun;
    int32_t decided; /* Names the match, once its results are being shown. */
    double attended_at;
} booking;

/* Call after each tick from the allocation on. The first call starts the match afresh. Returns why
 * the server is no longer needed, or NULL. */
const char *booking_follow(booking *hire, server *host);

/* Whether a player who was sent here now might find the match over, or the server gone. */
bool booking_is_closing(const booking *hire, const server *host);

#endif
