/* Serves the pages from a thread of its own, which sees nothing of the server but the bulletin. */
#ifndef SERVER_HOST_REPORTS_HTTP_H
#define SERVER_HOST_REPORTS_HTTP_H

#include "server/host/reports/bulletin.h"

typedef struct http_server http_server;

typedef struct http_address {
    char host[256];
    int port;
} http_address;

/* Splits "ADDR:PORT". */
bool http_parse_address(const char *typed, http_address *address, problem *why);

/* NULL on failure. Logs the address, with the port that was chosen in place of 0. */
http_server *http_start(const char *typed_address, bulletin *board, problem *why);
/* Does nothing with NULL. */
void http_stop(http_server *web);

#endif
