/* All that a server tells those who run it: the HTTP pages and Agones. Neither can delay a tick. */
#ifndef SERVER_HOST_REPORTS_REPORTS_H
#define SERVER_HOST_REPORTS_REPORTS_H

#include "server/host/reports/figures.h"

typedef struct reports reports;

/* Starts whichever the settings and the environment ask for. NULL on failure. */
reports *reports_open(const server *host, const tick_record *record, problem *why);
void reports_close(reports *outside);

/* Call on every turn of the main loop. */
void reports_attend(reports *outside, server *host, const tick_record *record);

#endif
