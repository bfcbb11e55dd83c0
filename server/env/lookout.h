/* Players' views of a world. It is described once, and they all share that. */
#ifndef SERVER_ENV_LOOKOUT_H
#define SERVER_ENV_LOOKOUT_H

#include "common/ai/view.h"
#include "server/game/world.h"

/* All zero is a new one. It may look at one world after another, on maps of one size. */
typedef struct lookout {
    view whole, part;
    bool crowded; /* Only then are the grids filled. */
    grid entities, shots;
} lookout;

void lookout_free(lookout *eyes);

/* The views are then good until the world changes, or the next is asked for. */
void lookout_update(lookout *eyes, const world *game);

/* Just what a client would be sent. */
const view *lookout_view(lookout *eyes, const entity *player);
/* At least that, for a reader that ignores the rest. In a small world, sifting costs more than it
 * saves. */
const view *lookout_wide_view(lookout *eyes, const entity *player);

#endif
