#include "server/daemon/monitoring/shared_metrics.h"

bool shared_metrics_post(shared_metrics *board, const server *host, const tick_record *record,
                         double now) {
    if (pthread_mutex_trylock(&board->lock) != 0)
        return false;
    server_metrics_take(&board->latest, host, record, now);
    pthread_mutex_unlock(&board->lock);
    return true;
}

server_metrics shared_metrics_read(shared_metrics *board) {
    pthread_mutex_lock(&board->lock);
    server_metrics copy = board->latest;
    pthread_mutex_unlock(&board->lock);
    return copy;
}
