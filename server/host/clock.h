/* The server's main loop. */
#ifndef SERVER_HOST_CLOCK_H
#define SERVER_HOST_CLOCK_H

#include "server/host/admin/console.h"
#include "server/host/reports/reports.h"

/* Ticks until a signal, a command or the server's duration ends it. */
void clock_run(server *host, console *typing, reports *outside, tick_record *record);

#endif
