#include "server/daemon/monitoring/shared_metrics.h"

bool shared_metrics_post(shared_metrics *shared, const server *server, const tick_record *record,
                         double now) {
    if (!mutex_try_lock(&shared->lock))
        return false;
    server_metrics_take(&shared->latest, server, record, now);
    mutex_unlock(&shared->lock);
    return true;
}

server_metrics shared_metrics_read(shared_metrics *shared) {
    mutex_lock(&shared->lock);
    server_metrics metrics = shared->latest;
    mutex_unlock(&shared->lock);
    return metrics;
}
