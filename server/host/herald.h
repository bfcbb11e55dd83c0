/* Answers status queries, which is how players' menus find and describe the server. */
#ifndef SERVER_HOST_HERALD_H
#define SERVER_HOST_HERALD_H

#include "common/net/udp.h"
#include "server/host/server.h"

enum {
    HERALD_OWN_RATE = 5, /* Replies a second to one address, after a burst of twice as many. */
    HERALD_ALL_RATE = 250,
    HERALD_BUCKETS = 1024
};

typedef struct herald {
    const server *host; /* Set this before the transport is first polled. */
    uint64_t instance, salt;
    rate_limit all, by_address[HERALD_BUCKETS];
} herald;

/* `net` is from udp_listen, and must not outlive the herald. */
void herald_attach(herald *crier, transport *net);

/* A udp_responder, whose context is a herald. */
size_t herald_answer(void *context, uint32_t asker, uint64_t token,
                     uint8_t reply[STATUS_QUERY_SIZE]);

#endif
