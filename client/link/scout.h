/* Keeps a directory up to date, by asking the servers named in it and broadcasting to the local
 * networks. It sends only while it is being updated, and never waits. */
#ifndef CLIENT_LINK_SCOUT_H
#define CLIENT_LINK_SCOUT_H

#include "client/link/directory.h"
#include "client/link/lookup.h"

/* All zero is stopped. */
typedef struct scout {
    directory list;
    problem trouble; /* Why the local networks cannot be searched, or "". */

    bool started;
    int socket;
    double started_at, next_round;
    lookup *lookups[DIRECTORY_SIZE];
} scout;

void scout_update(scout *seeker, double now);
/* Empties the directory too. */
void scout_stop(scout *seeker);

#endif
