/* Serves /healthz, /status and /metrics from a thread of its own, which sees nothing of the server
 * but its metrics. */
#ifndef SERVER_DAEMON_MONITORING_PAGES_H
#define SERVER_DAEMON_MONITORING_PAGES_H

#include "server/daemon/http_listener.h"
#include "server/daemon/monitoring/server_metrics.h"

/* NULL on failure. Logs the address, with the port that was chosen in place of 0. */
http_listener *pages_serve(const char *typed_address, shared_metrics *shared, problem *why);

#endif
