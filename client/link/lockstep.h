/* A client's part in a lockstep match, where the server waits for an answer to each view. Nothing
 * is predicted, so that what a player sees and does never depends on the time. */
#ifndef CLIENT_LINK_LOCKSTEP_H
#define CLIENT_LINK_LOCKSTEP_H

#include "client/link/client_world.h"
#include "client/link/connection.h"

/* All zero at the start of a match. */
typedef struct turns {
    int32_t answered; /* The tick of the last view that was. */
    double due;       /* The local time of a person's next answer. */
} turns;

/* Sends the next turn's inputs, unless the newest view has had its answer. */
void turns_answer(turns *self, const client_world *client_world, input_latch *controls,
                  connection *connection);
/* Takes the place of client_world_advance. A person answers by the clock, and so sets the usual
 * pace. */
void turns_advance(turns *self, client_world *client_world, input_latch *controls,
                   connection *connection, double local);

#endif
