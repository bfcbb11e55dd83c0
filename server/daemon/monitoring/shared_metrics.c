#include "server/daemon/monitoring/shared_metrics.h"

bool shared_metrics_post(shared_metrics *shared, const server *server, const tick_record *record,
                         double now) {
    if (pthread_mutex_trylock(&shared->lock) != 0)
        return false;
    server_metrics_take(&shared->latest, server, record, now);
    pthread_mutex_unlock(&shared->lock);
    return true;
}

server_metrics shared_metrics_read(shared_metrics *shared) {
    pthread_mutex_lock(&shared->lock);
    server_metrics metrics = shared->latest;
    pthread_mutex_unlock(&shared->lock);
    return metrics;
}
