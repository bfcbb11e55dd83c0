/* Hands the latest figures from the main loop to the threads that report them. */
#ifndef SERVER_HOST_REPORTS_BULLETIN_H
#define SERVER_HOST_REPORTS_BULLETIN_H

#include <pthread.h>

#include "server/host/reports/figures.h"

typedef struct bulletin {
    pthread_mutex_t lock;
    figures latest;
} bulletin;

/* Never waits: while a reader is copying, it does nothing and is false. */
bool bulletin_post(bulletin *board, const server *host, const tick_record *record, double now);
figures bulletin_read(bulletin *board);

#endif
