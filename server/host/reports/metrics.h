/* The figures in Prometheus's text format. */
#ifndef SERVER_HOST_REPORTS_METRICS_H
#define SERVER_HOST_REPORTS_METRICS_H

#include <stdio.h>

#include "server/host/reports/figures.h"

void metrics_print(FILE *page, const figures *shown);

#endif
