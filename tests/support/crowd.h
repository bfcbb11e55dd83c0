/* A real server with an endless deathmatch, and any number of real clients who hunt in it, on an
 * encrypted link in memory. Time is simulated, so the same crowd always plays the same match. */
#ifndef TESTS_SUPPORT_CROWD_H
#define TESTS_SUPPORT_CROWD_H

#include "client/link/net_client.h"
#include "common/ai/brain.h"
#include "server/core/tick.h"

typedef struct crowd_member {
    net_client *client; /* A test may destroy it, and set this to NULL. */
    brain brain;
} crowd_member;

typedef struct crowd {
    connector connector;
    transport *link;
    server *server;
    map_store maps;
    LIST(crowd_member) members;
    int ticks;
} crowd;

/* They all begin to connect at once, to a map that gives each as much room at any size. */
crowd *crowd_create(int players, int threads);
void crowd_destroy(crowd *self);

void crowd_tick_server(crowd *self);
/* Returns a hash of all that the clients were sent since the last call, as they opened it. */
uint64_t crowd_update_clients(crowd *self);

int crowd_count_playing(const crowd *self);
int64_t crowd_snapshot_errors(const crowd *self);

#endif
