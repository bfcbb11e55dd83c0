/* The places that allocations have reserved, for players who have yet to arrive. */
#ifndef SERVER_DAEMON_AGONES_RESERVATIONS_H
#define SERVER_DAEMON_AGONES_RESERVATIONS_H

#include "common/base/memory.h"

/* How long a player has to connect and load the map. */
enum { RESERVATION_SECONDS = 30 };

/* All zero holds no reservations. Free `deadlines.items` when done. */
typedef struct reservations {
    LIST(double) deadlines; /* The soonest comes first. */
    int players;
} reservations;

/* Takes the number of players, and of the places that were allocated since the last call. Returns
 * how many places are taken or reserved. */
int reservations_update(reservations *held, int players, int allocated, double now);

#endif
