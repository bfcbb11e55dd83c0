/* All that a server tells those who run it: the HTTP pages and Agones. Neither can delay a tick. */
#ifndef SERVER_DAEMON_MONITOR_H
#define SERVER_DAEMON_MONITOR_H

#include "server/daemon/monitoring/server_metrics.h"

typedef struct monitor monitor;

/* Starts whichever the settings and the environment ask for. NULL on failure. */
monitor *monitor_open(const server *server, const tick_record *record, problem *why);
void monitor_close(monitor *monitor);

/* Call on every turn of the main loop. */
void monitor_update(monitor *monitor, server *server, const tick_record *record);

#endif
