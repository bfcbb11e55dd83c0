/* A libmicrohttpd server on a thread of its own, on which slow or idle connections are cut off and
 * keep nobody out. */
#ifndef SERVER_DAEMON_HTTP_LISTENER_H
#define SERVER_DAEMON_HTTP_LISTENER_H

#include <microhttpd.h>

#include "common/net/address.h"
#include "common/udp/udp.h"

typedef struct http_request {
    struct MHD_Connection *connection;
    uint32_t peer;
    const char *method, *path;
} http_request;

typedef struct http_reply {
    unsigned status;
    struct MHD_Response *response; /* The listener takes it over. NULL closes the connection. */
    int64_t size;                  /* A larger body is given longer to leave. */
} http_reply;

typedef struct http_listener_def {
    listen_address address;
    const char *flag; /* The option that chose the address, for messages. */
    int connections_max;
    bool keeps_alive;
    /* It is called on the listener's thread. No request's body is ever read. */
    http_reply (*answer)(void *context, const http_request *request);
    void *context;
} http_listener_def;

typedef struct http_listener http_listener;

/* NULL on failure. */
http_listener *http_listener_start(const http_listener_def *def, problem *why);
/* Does nothing with NULL. */
void http_listener_stop(http_listener *listener);
udp_address http_listener_address(const http_listener *listener);

/* NULL if the request has no such header. */
const char *http_header(const http_request *request, const char *name);
/* Whether a header's list, such as "gzip, br;q=0.5", has this item, and does not give it q=0. */
bool http_list_has(const char *list, const char *item);

/* A reply that is not to be cached. It copies `body`. */
http_reply http_reply_with(unsigned status, const char *content_type, const char *body);
void http_reply_add_header(const http_reply *reply, const char *name, const char *value);

#define HTTP_PLAIN_TEXT "text/plain; charset=utf-8"

#endif
