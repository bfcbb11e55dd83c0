/* A token bucket. All zero is a full one. */
#ifndef SERVER_HOST_RATE_LIMIT_H
#define SERVER_HOST_RATE_LIMIT_H

#include <stdbool.h>

typedef struct rate_limit {
    double full_at;
} rate_limit;

static inline bool rate_limit_allows(rate_limit *bucket, double now, double a_second,
                                     double burst) {
    double full_at = (bucket->full_at > now ? bucket->full_at : now) + 1 / a_second;
    if (full_at - now > burst / a_second)
        return false;
    bucket->full_at = full_at;
    return true;
}

#endif
