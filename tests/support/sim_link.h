/* A simulated network between one server and its clients. It never sleeps, and a seed fixes all
 * that it does. */
#ifndef TESTS_SUPPORT_SIM_LINK_H
#define TESTS_SUPPORT_SIM_LINK_H

#include "client/link/connector.h"
#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/net/transport.h"

/* Times are in seconds, and chances in percent. All zero is a perfect link. */
typedef struct sim_conditions {
    double round_trip;
    double jitter; /* Each packet is early or late by up to this much. */
    int loss, duplicates;
    int reordering; /* The chance that a datagram is held back until the next has passed it. */
} sim_conditions;

enum { SIM_PEERS = 128, SIM_DATAGRAM_MAX = 1204 };

typedef struct sim_link {
    double now;                /* The caller advances it. */
    sim_conditions conditions; /* The caller may change it at any time. */
    rng rng;
    struct sim_end *server;
    LIST(struct sim_end *) clients;
    size_t largest_datagram;
    int64_t reliable_bytes_down;
} sim_link;

/* The link must stay where it is, and outlive the transports. Without a server, nobody answers. */
transport *sim_listen(sim_link *link);
transport *sim_connect(sim_link *link, uint32_t greeting);
void sim_link_free(sim_link *link);

/* It must outlive the transports that it makes. */
typedef struct sim_connector {
    connector connector;
    sim_link *link;
    uint32_t greeting;
    /* While this is set, nothing passes on its connections, and after 10 s the client's end times
     * out as ENet's does. */
    bool cut;
    int calls;
} sim_connector;
sim_connector sim_connector_on(sim_link *link, uint32_t greeting);

#endif
