/* Keeps a server's ports open on the router, from a thread of its own. Only port_mapper_destroy
 * waits, and nothing is sent before port_mapper_open. */
#ifndef COMMON_UPNP_PORT_MAPPER_H
#define COMMON_UPNP_PORT_MAPPER_H

#include "common/upnp/port_report.h"

typedef struct port_mapper port_mapper;

typedef struct port_request {
    int ports[PROTOCOL_COUNT]; /* The TCP port may be 0. */
    uint32_t bound;            /* The server listens on this address, or with 0 on all. */
    bool keeps_trying;         /* Otherwise it gives up when no port is open. */
} port_request;

/* It is called on the mapper's thread, whenever the router's answer differs from its last, and
 * never after port_mapper_destroy. It must not call the mapper. */
typedef void port_listener(void *context, const port_report *report);

/* Returns NULL on failure. */
port_mapper *port_mapper_create(port_listener *listener, void *context, problem *why);
/* Closes the ports, and waits a few seconds at most for that. Does nothing with NULL. */
void port_mapper_destroy(port_mapper *mapper);

/* Each of these replaces the request before it, whose ports are closed first. */
void port_mapper_open(port_mapper *mapper, const port_request *request);
void port_mapper_close(port_mapper *mapper);

port_report port_mapper_report(port_mapper *mapper);

#endif
