/* Converts between our times in seconds and the system's. Only common/os includes this. */
#ifndef COMMON_OS_TIMESPEC_H
#define COMMON_OS_TIMESPEC_H

#include <time.h>

static inline struct timespec timespec_from_seconds(double seconds) {
    time_t whole = (time_t)seconds;
    return (struct timespec){whole, (long)((seconds - (double)whole) * 1e9)};
}

static inline double timespec_to_seconds(struct timespec time) {
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

#endif
