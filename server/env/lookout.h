/* Players' views of a world. It is described once, and they all share that. */
#ifndef SERVER_ENV_LOOKOUT_H
#define SERVER_ENV_LOOKOUT_H

#include "common/ai/observation.h"
#include "server/game/world.h"

/* All zero is a new one. It may look at one world after another, on maps of one size. */
typedef struct lookout {
    const world *world;
    view whole, part;
    grid entities, shots; /* Of places in `whole`. */
    survey surveyed;
    bool is_indexed, is_surveyed; /* Each is done when first needed. */
} lookout;

void lookout_free(lookout *eyes);

/* The views are then good until the world changes, or the next is asked for. */
void lookout_update(lookout *eyes, const world *world);

/* Just what a client would be sent. */
const view *lookout_view(lookout *eyes, const entity *player);
/* Its observation, as observation_encode gives it. */
entity_id lookout_observe(lookout *eyes, const entity *player, orbyard_grid *cells,
                          orbyard_features *features);

#endif
