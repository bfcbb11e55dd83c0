/* The server's main loop. */
#ifndef SERVER_HOST_CLOCK_H
#define SERVER_HOST_CLOCK_H

#include "common/base/stats.h"
#include "server/host/admin/console.h"

typedef struct tick_record {
    timings work;
    int64_t late;
} tick_record;

/* Ticks until a signal, a command or the server's duration ends it. */
void clock_run(server *host, console *typing, tick_record *record);

#endif
