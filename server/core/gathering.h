/* Fitting a round to those who have come for it: a warm-up waits for players who are on their way,
 * a generated map gives way to a larger one when the crowd outgrows it, and a server that has
 * emptied goes back to its lobby. */
#ifndef SERVER_CORE_GATHERING_H
#define SERVER_CORE_GATHERING_H

#include "server/core/votes.h"

typedef struct gathering {
    votes *votes;
    bool awaits_host;    /* A player's program started this server. */
    int32_t empty_ticks; /* For how long there have been no players but the server's bots. */
    int32_t began;       /* The rest is about the match that began at this tick. */
    int crowd;
    int32_t arrived_at;   /* The last tick at which anyone was arriving. */
    int32_t waited_ticks; /* For how long the warm-up has been held. */
    int32_t played_ticks; /* For how long clients have been playing. */
} gathering;

/* Call it after each step. It may begin a round. */
void gathering_update(gathering *gathering);

#endif
