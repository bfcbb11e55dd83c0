#include "server/host/reports/bulletin.h"

bool bulletin_post(bulletin *board, const server *host, const tick_record *record, double now) {
    if (pthread_mutex_trylock(&board->lock) != 0)
        return false;
    figures_take(&board->latest, host, record, now);
    pthread_mutex_unlock(&board->lock);
    return true;
}

figures bulletin_read(bulletin *board) {
    pthread_mutex_lock(&board->lock);
    figures copy = board->latest;
    pthread_mutex_unlock(&board->lock);
    return copy;
}
