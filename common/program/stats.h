/* The statistics of --stats: percentiles of durations in constant memory, and the file that they go
 * in. */
#ifndef COMMON_PROGRAM_STATS_H
#define COMMON_PROGRAM_STATS_H

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

#include "common/base/problem.h"

enum { TIMINGS_BUCKETS = 2048 };

/* A histogram of durations. Each bucket is 1% wider than the last, from a microsecond up. All zero
 * is an empty one. */
typedef struct timings {
    uint64_t buckets[TIMINGS_BUCKETS], count;
    double longest, total;
} timings;

void timings_add(timings *timings, double seconds);
/* The duration that `fraction` of them do not exceed, to within 1%. */
double timings_percentile(const timings *timings, double fraction);
/* How many took no longer than this, give or take 1%. */
uint64_t timings_count_within(const timings *timings, double seconds);

void stats_add_count(cJSON *stats, const char *name, int64_t count);
/* Adds {"p50", "p99", "max"} in milliseconds. */
void stats_add_timings(cJSON *stats, const char *name, const timings *timings);
/* Checks what file_check_output does. An older file at `path` must hold statistics too, so that a
 * mistyped name destroys nothing. */
bool stats_check_output(const char *path, const char *const others[], int count, problem *why);
/* Writes the object unless `path` is NULL, and frees it. Logs a failure. */
bool stats_save(cJSON *stats, const char *path);

#endif
