/* A client's copy of one match: what the snapshots said, and what it predicts from them. Times are
 * in ticks, and `local` is the client's own steady clock. */
#ifndef CLIENT_LINK_REPLICA_H
#define CLIENT_LINK_REPLICA_H

#include "client/link/known_shots.h"
#include "client/link/latch.h"
#include "client/link/net_client.h"
#include "client/link/predictor.h"
#include "client/link/sightings.h"
#include "client/link/tick_clock.h"

typedef struct replica {
    message_welcome welcome;
    const terrain *terrain;
    net_client_status *status; /* Where it keeps count, */
    net_client_news *news;     /* and where it reports. */

    snapshot_history history;
    snapshot_news latest, incoming; /* `latest.frame` is NULL until the first snapshot. */

    name_tag *names; /* One for each entity slot. */
    known_shots shots;
    sightings sighted;

    double local;
    tick_clock past;    /* When the others are shown. */
    tick_clock present; /* When one's own character and the shots are. */
    int32_t clocked;    /* The newest snapshot that `past` has taken account of. */
    predictor own;
    path_finder finder;   /* For the routes that `own` predicts. */
    correction corrected; /* In the last update. */
} replica;

replica *replica_create(const message_welcome *welcome, const terrain *terrain,
                        net_client_status *counts, net_client_news *news);
void replica_destroy(replica *replica);

void replica_receive(replica *replica, const uint8_t *datagram, size_t size, double local);
const char *replica_name(const replica *replica, entity_id id);

/* The rest need a first snapshot. This one moves the clocks, and predicts the ticks that are due.
 */
void replica_advance(replica *replica, latch *controls, double local);

static inline entity_id replica_own_id(const replica *replica) {
    return replica->latest.frame->head.own.standing.id;
}
/* A spectator predicts nothing, so its present is the past. */
static inline const tick_clock *replica_present(const replica *replica) {
    return replica_own_id(replica) ? &replica->present : &replica->past;
}
/* The newest head, with `own` as predicted. */
snapshot_head replica_head(const replica *replica);
void replica_fill_view(const replica *replica, view *view);

/* For the scene. Only while playing. */
const replica *net_client_replica(const net_client *client);

#endif
