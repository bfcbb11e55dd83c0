/* Hands the latest metrics from the main loop to the threads that report them. */
#ifndef SERVER_DAEMON_MONITORING_SHARED_METRICS_H
#define SERVER_DAEMON_MONITORING_SHARED_METRICS_H

#include "common/os/thread.h"
#include "server/daemon/monitoring/server_metrics.h"

typedef struct shared_metrics {
    mutex lock;
    server_metrics latest;
} shared_metrics;

/* Never waits: while a reader is copying, it does nothing and is false. */
bool shared_metrics_post(shared_metrics *shared, const server *server, const tick_record *record,
                         double now);
server_metrics shared_metrics_read(shared_metrics *shared);

#endif
