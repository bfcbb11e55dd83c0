/* Connects as the page does, through client/link/web_transport.h and a real WebSocket. */
#ifndef TESTS_SUPPORT_WEB_CONNECTOR_H
#define TESTS_SUPPORT_WEB_CONNECTOR_H

#include "client/link/connector.h"

typedef struct web_connector {
    connector connector;
    int port;            /* On loopback. */
    const char *from;    /* The loopback address to call from. */
    const char *path;    /* Such as "/play". */
    const char *headers; /* Lines that each end with CRLF. Host must be among them. */
    uint32_t greeting;
    struct client_socket *socket; /* The latest, or NULL once that is closed. */
} web_connector;

web_connector web_connector_to(int port);
/* Does a browser's part, which is to pass on what has arrived. Call it before each update. */
void web_connector_receive(web_connector *connector);

#endif
