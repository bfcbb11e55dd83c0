/* What a server tells the outside about itself, copied so that another thread can read it. */
#ifndef SERVER_DAEMON_MONITORING_SERVER_METRICS_H
#define SERVER_DAEMON_MONITORING_SERVER_METRICS_H

#include "common/os/thread.h"
#include "common/program/stats.h"
#include "server/core/server.h"

typedef struct tick_record {
    timings work;
    int64_t late;
} tick_record;

typedef struct server_metrics {
    double taken_at;
    char name[SERVER_NAME_SIZE], map[MAP_TITLE_SIZE], mode[MODE_WORD_SIZE];
    const char *phase;
    bool paused, has_password;
    int32_t tick, seconds_left;
    int players, max_players, spectators, max_spectators, bots, projectiles;
    int browser_players;
    double round_trip_mean, round_trip_max;
    uint64_t bytes_in, bytes_out, datagrams_due, datagrams_in;
    session_stats sessions;
    round_stats rounds;
    tick_record ticks;
} server_metrics;

typedef struct shared_metrics {
    mutex lock;
    server_metrics latest;
} shared_metrics;

/* Never waits: while a reader is copying, it does nothing and is false. */
bool shared_metrics_post(shared_metrics *shared, const server *server, const tick_record *record,
                         double now);
server_metrics shared_metrics_read(shared_metrics *shared);

/* Only the main loop takes metrics, so old ones mean that it is stuck. */
enum { STUCK_SECONDS = 3 };
static inline bool server_metrics_are_fresh(const server_metrics *metrics, double now) {
    return now - metrics->taken_at < STUCK_SECONDS;
}

#endif
