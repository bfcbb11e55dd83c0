/* Answers status queries, which is how players' menus find and describe the server. */
#ifndef SERVER_DAEMON_STATUS_RESPONDER_H
#define SERVER_DAEMON_STATUS_RESPONDER_H

#include "common/udp/udp.h"
#include "server/core/server.h"

enum {
    STATUS_RESPONDER_OWN_RATE =
        5, /* One address gets so many replies a second, after a burst of twice that. */
    STATUS_RESPONDER_ALL_RATE = 250,
    STATUS_RESPONDER_BUCKETS = 1024
};

typedef struct status_responder {
    const server *server; /* Set this before the transport is first polled. */
    uint64_t instance, salt;
    rate_limit all, by_address[STATUS_RESPONDER_BUCKETS];
} status_responder;

/* `net` is from udp_listen, and must not outlive the responder. */
void status_responder_attach(status_responder *responder, transport *net);

/* This is a udp_responder, whose context is a status_responder. */
size_t status_responder_answer(void *context, uint32_t asker, uint64_t token,
                               uint8_t reply[STATUS_QUERY_SIZE]);

#endif
