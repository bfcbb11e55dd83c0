/* What is served over HTTP. */
#ifndef SERVER_HOST_REPORTS_PAGES_H
#define SERVER_HOST_REPORTS_PAGES_H

#include <stdio.h>

#include "server/host/reports/figures.h"

typedef struct page {
    const char *target, *content_type;
    unsigned (*print)(FILE *out, const figures *shown); /* Returns the HTTP status. */
} page;

/* For a request that no page answers, one that says why. */
const page *page_find(const char *method, const char *target);

#endif
