/* A client's copy of one match: what the snapshots said, and what it predicts from them.
 *
 * Times are in ticks, and there are three clocks. `local` is the client's own steady time. The
 * interpolation clock runs behind the server, so that there is a snapshot on each side of it, and
 * other entities are shown at that time. The prediction clock runs ahead of the server, so that
 * inputs arrive before their ticks, and the player's character and all shots are shown at that
 * time. */
#ifndef CLIENT_LINK_CLIENT_WORLD_H
#define CLIENT_LINK_CLIENT_WORLD_H

#include "client/link/blip_tracks.h"
#include "client/link/input_latch.h"
#include "client/link/known_shots.h"
#include "client/link/net_client_types.h"
#include "client/link/predictor.h"
#include "client/link/tick_clock.h"
#include "common/ai/view.h"
#include "common/map/live_terrain.h"

/* A stale entity is as it was in the snapshot's baseline, and a snapshot since may have had more.
 */
typedef struct newer_state {
    int index; /* Among the snapshot's entities. */
    entity_state state;
} newer_state;

typedef struct client_world {
    message_welcome welcome;
    const terrain *terrain; /* It is that of `cells`. */
    live_terrain cells;     /* The map, which other clients may share, under this one's changes. */
    /* The net_client owns these two. The world adds its counts and its events to them. */
    net_client_status *status;
    net_client_news *news;

    snapshot_history history;
    parsed_snapshot latest;   /* Its `frame` is NULL until the first snapshot. */
    parsed_snapshot incoming; /* Decoding into this lets a bad packet leave `latest` intact. */
    LIST(newer_state) newer;  /* These are in the order of `latest`'s entities. */
    LIST(name_tag) names;     /* There is one for each entity slot that has had a name. */
    uint16_t *name_places;    /* For each slot, its index in `names`, from 1; or 0. */
    known_shots shots;
    blip_tracks blips;

    double local;
    tick_clock interpolation_clock, prediction_clock;
    int32_t sampled_tick; /* The newest snapshot that the interpolation clock has sampled. */
    predictor predictor;
    correction correction; /* The sum of the corrections in the last update. */
} client_world;

client_world *client_world_create(const message_welcome *welcome, const terrain *terrain,
                                  path_finder *finder, net_client_status *status,
                                  net_client_news *news);
void client_world_destroy(client_world *world);

/* Fetches what the next snapshot will need. A process with thousands of bots has none of it in the
 * cache, and would otherwise wait for each part in turn. */
void client_world_prefetch(const client_world *world);
/* Decodes a snapshot and reconciles the prediction with it. An old or corrupt one is ignored. */
void client_world_receive(client_world *world, const uint8_t *datagram, size_t size, double local);
/* Returns "" if the server has not sent the name. */
const char *client_world_name(const client_world *world, entity_id id);
livery client_world_livery(const client_world *world, entity_id id);

/* Everything below may be called only after the first snapshot. */

/* Moves the clocks, and predicts the ticks that are due. */
void client_world_advance(client_world *world, input_latch *latch, double local);

/* Returns 0 for a spectator. */
static inline entity_id client_world_own_id(const client_world *world) {
    return world->latest.frame->head.own.standing.id;
}
/* Returns the prediction clock, or the interpolation clock for a spectator, who predicts nothing.
 */
static inline const tick_clock *client_world_present(const client_world *world) {
    return client_world_own_id(world) ? &world->prediction_clock : &world->interpolation_clock;
}
/* The newest that is known of the entity with this index in the newest snapshot. */
const entity_state *client_world_entity(const client_world *world, int index);
/* Returns the newest snapshot's head, with `own` as predicted. */
snapshot_head client_world_head(const client_world *world);
void client_world_fill_view(const client_world *world, view *view);

#endif
