/* A clock that follows the server's ticks at a safe distance, which it takes from the measured
 * jitter. Its reading is the local time plus an offset, and everything is in ticks. */
#ifndef CLIENT_LINK_TICK_CLOCK_H
#define CLIENT_LINK_TICK_CLOCK_H

#include <stdbool.h>

enum { CLOCK_WINDOW = 64 };

typedef enum clock_side {
    CLOCK_AHEAD = 1,  /* Far enough that inputs arrive in time. */
    CLOCK_BEHIND = -1 /* Far enough that the next snapshot is already here. */
} clock_side;

typedef struct tick_clock {
    int side; /* A clock_side, as a factor. */
    double reading;
    double offset, wanted;
    double samples[CLOCK_WINDOW];
    int count, next;
    int misses; /* Samples in a row that were far off; below 0 if on the safe side. */
} tick_clock;

tick_clock tick_clock_start(clock_side side, double local, double reading);

/* Notes the offset that would just have done for one packet. */
void tick_clock_observe(tick_clock *clock, double needed);

/* The reading never goes back, and waits at `limit`. Small errors are made up gradually. */
void tick_clock_advance(tick_clock *clock, double local, double elapsed, double limit);

#endif
