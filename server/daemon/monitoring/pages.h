/* What is served over HTTP. */
#ifndef SERVER_DAEMON_MONITORING_PAGES_H
#define SERVER_DAEMON_MONITORING_PAGES_H

#include <stdio.h>

#include "server/daemon/monitoring/server_metrics.h"

typedef struct page {
    const char *target, *content_type;
    unsigned (*print)(FILE *out, const server_metrics *metrics); /* Returns the HTTP status. */
} page;

/* If no page answers the request, the result is a page that says why. */
const page *page_find(const char *method, const char *target);

#endif
