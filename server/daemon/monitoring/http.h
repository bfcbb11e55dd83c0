/* Serves the pages from a thread of its own, which sees nothing of the server but its metrics. */
#ifndef SERVER_DAEMON_MONITORING_HTTP_H
#define SERVER_DAEMON_MONITORING_HTTP_H

#include "server/daemon/http_listener.h"
#include "server/daemon/monitoring/shared_metrics.h"

/* NULL on failure. Logs the address, with the port that was chosen in place of 0. */
http_listener *http_start(const char *typed_address, shared_metrics *shared, problem *why);

#endif
