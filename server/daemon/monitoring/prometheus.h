/* The metrics in Prometheus's text format. */
#ifndef SERVER_DAEMON_MONITORING_PROMETHEUS_H
#define SERVER_DAEMON_MONITORING_PROMETHEUS_H

#include <stdio.h>

#include "server/daemon/monitoring/server_metrics.h"

void metrics_print(FILE *page, const server_metrics *metrics);

#endif
