/* A token bucket. All zero is a full one. */
#ifndef COMMON_BASE_RATE_LIMIT_H
#define COMMON_BASE_RATE_LIMIT_H

#include <math.h>
#include <stdbool.h>

typedef struct rate {
    double a_second, burst;
} rate;

typedef struct rate_limit {
    double full_at;
} rate_limit;

static inline bool rate_limit_has_room(const rate_limit *bucket, rate allowed, double now) {
    return (bucket->full_at - now) * allowed.a_second < allowed.burst - 0.999;
}

/* Takes a token, if there is one. */
static inline bool rate_limit_allows(rate_limit *bucket, rate allowed, double now) {
    bool has_room = rate_limit_has_room(bucket, allowed, now);
    if (has_room)
        bucket->full_at = fmax(bucket->full_at, now) + 1 / allowed.a_second;
    return has_room;
}

#endif
