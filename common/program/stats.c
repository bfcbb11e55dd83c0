#include "common/program/stats.h"

#include <math.h>
#include <string.h>

#include "common/os/file.h"
#include "common/program/log.h"

#define SHORTEST 1e-6
#define GROWTH 1.01

static int bucket_of(double seconds) {
    double bucket = ceil(log(fmax(seconds, SHORTEST) / SHORTEST) / log(GROWTH));
    return (int)fmin(bucket, TIMINGS_BUCKETS - 1);
}

void timings_add(timings *timings, double seconds) {
    timings->buckets[bucket_of(seconds)]++;
    timings->count++;
    timings->total += seconds;
    timings->longest = fmax(timings->longest, seconds);
}

double timings_percentile(const timings *timings, double fraction) {
    uint64_t seen = 0;
    for (int bucket = 0; bucket < TIMINGS_BUCKETS; bucket++) {
        seen += timings->buckets[bucket];
        if ((double)seen >= fraction * (double)timings->count)
            return fmin(SHORTEST * pow(GROWTH, bucket), timings->longest);
    }
    return timings->longest;
}

uint64_t timings_count_within(const timings *timings, double seconds) {
    uint64_t seen = 0;
    for (int bucket = bucket_of(seconds); bucket >= 0; bucket--)
        seen += timings->buckets[bucket];
    return seen;
}

void stats_add_count(cJSON *stats, const char *name, int64_t count) {
    cJSON_AddNumberToObject(stats, name, (double)count);
}

static double milliseconds(double seconds) {
    return round(seconds * 1e6) / 1e3;
}

void stats_add_timings(cJSON *stats, const char *name, const timings *timings) {
    cJSON *summary = cJSON_AddObjectToObject(stats, name);
    cJSON_AddNumberToObject(summary, "p50", milliseconds(timings_percentile(timings, 0.50)));
    cJSON_AddNumberToObject(summary, "p99", milliseconds(timings_percentile(timings, 0.99)));
    cJSON_AddNumberToObject(summary, "max", milliseconds(timings->longest));
}

static bool may_replace(const char *path) {
    bytes old;
    if (!file_exists(path) || file_is_stream(path))
        return true;
    if (!file_read(path, MEGABYTE, &old, &(problem){""}))
        return false;
    cJSON *root = cJSON_Parse((const char *)old.data);
    bool holds_stats = old.size == 0 || cJSON_HasObjectItem(root, "late_ticks") ||
                       cJSON_HasObjectItem(root, "snapshots");
    cJSON_Delete(root);
    free(old.data);
    return holds_stats;
}

bool stats_check_output(const char *path, const char *const others[], int count, problem *why) {
    return file_check_output(path, others, count, why) &&
           (may_replace(path) || FAIL(why,
                                      "%.400s holds something other than figures, so it is not "
                                      "written over; choose another name",
                                      path));
}

bool stats_save(cJSON *stats, const char *path) {
    char *text = cJSON_PrintUnformatted(stats);
    size_t length = strlen(text);
    text[length] = '\n';
    problem why;
    bool saved = !path || file_write(path, text, length + 1, &why);
    if (!saved)
        log_error("%s", why.text);
    cJSON_free(text);
    cJSON_Delete(stats);
    return saved;
}
