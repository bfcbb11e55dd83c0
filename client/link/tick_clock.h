/* A clock that follows the server's ticks with a safety margin, which it takes from the measured
 * jitter. Its reading is the local time plus an offset. Everything is in ticks. */
#ifndef CLIENT_LINK_TICK_CLOCK_H
#define CLIENT_LINK_TICK_CLOCK_H

#include <stdbool.h>

enum { CLOCK_WINDOW = 64 };

typedef enum clock_side {
    CLOCK_AHEAD = 1,  /* It runs far enough ahead that inputs arrive in time. */
    CLOCK_BEHIND = -1 /* It runs far enough behind that the next snapshot is already here. */
} clock_side;

typedef struct tick_clock {
    int side; /* It holds a clock_side, and is used as a factor. */
    double reading;
    double offset, target_offset;
    int count, next;
    int misses; /* How many samples in a row were far off. It is negative if they were too safe. */
    double samples[CLOCK_WINDOW];
} tick_clock;

tick_clock tick_clock_start(clock_side side, double local, double reading);
/* `needed` is the offset with which one packet would have been just in time. */
void tick_clock_add_sample(tick_clock *clock, double needed);
/* The reading never goes back, and waits at `limit`. Small errors are made up gradually. */
void tick_clock_advance(tick_clock *clock, double local, double elapsed, double limit);

#endif
