/* A client's copy of one match: what the snapshots said, and what it predicts from them. Times are
 * in ticks, and `local` is the client's own steady clock. */
#ifndef CLIENT_LINK_CLIENT_WORLD_H
#define CLIENT_LINK_CLIENT_WORLD_H

#include "client/link/blip_tracks.h"
#include "client/link/input_latch.h"
#include "client/link/known_shots.h"
#include "client/link/net_client.h"
#include "client/link/predictor.h"
#include "client/link/tick_clock.h"

typedef struct client_world {
    message_welcome welcome;
    const terrain *terrain;
    net_client_status *status; /* Where it keeps count, */
    net_client_news *news;     /* and where it reports. */

    snapshot_history history;
    snapshot_news latest, incoming; /* `latest.frame` is NULL until the first snapshot. */

    name_tag *names; /* One for each entity slot. */
    known_shots shots;
    blip_tracks sighted;

    double local;
    tick_clock past;    /* When the others are shown. */
    tick_clock present; /* When one's own character and the shots are. */
    int32_t clocked;    /* The newest snapshot that `past` has taken account of. */
    predictor own;
    correction corrected; /* In the last update. */
} client_world;

client_world *client_world_create(const message_welcome *welcome, const terrain *terrain,
                                  net_client_status *counts, net_client_news *news);
void client_world_destroy(client_world *client_world);

void client_world_receive(client_world *client_world, const uint8_t *datagram, size_t size,
                          double local);
const char *client_world_name(const client_world *client_world, entity_id id);

/* The rest need a first snapshot. This one moves the clocks, and predicts the ticks that are due.
 */
void client_world_advance(client_world *client_world, input_latch *controls, double local);

static inline entity_id client_world_own_id(const client_world *client_world) {
    return client_world->latest.frame->head.own.standing.id;
}
/* A spectator predicts nothing, so its present is the past. */
static inline const tick_clock *client_world_present(const client_world *client_world) {
    return client_world_own_id(client_world) ? &client_world->present : &client_world->past;
}
/* The newest head, with `own` as predicted. */
snapshot_head client_world_head(const client_world *client_world);
void client_world_fill_view(const client_world *client_world, view *view);

/* For the scene. Only while playing. */
const client_world *net_client_world(const net_client *client);

#endif
