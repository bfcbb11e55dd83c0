/* A client's part in a lockstep match, where the server waits for an answer to each snapshot.
 * Nothing is predicted, so that what a player sees and does never depends on the time. */
#ifndef CLIENT_LINK_LOCKSTEP_H
#define CLIENT_LINK_LOCKSTEP_H

#include "client/link/client_world.h"
#include "client/link/connection.h"

/* Zero it at the start of each match. */
typedef struct client_lockstep {
    int32_t answered_tick; /* The last snapshot that was answered. */
    double due;            /* The local time at which a person's next answer is sent. */
} client_lockstep;

/* Sends the next turn's inputs, unless the newest snapshot has been answered already. */
void client_lockstep_answer(client_lockstep *self, const client_world *world, input_latch *latch,
                            connection *connection);
/* Takes the place of client_world_advance. It answers for a person by the clock, so that a match
 * with a person in it runs at the usual pace. */
void client_lockstep_advance(client_lockstep *self, client_world *world, input_latch *latch,
                             connection *connection, double local);

#endif
