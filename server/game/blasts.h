/* Damage to all who are within a circle: from shells, flames and barrels. */
#ifndef SERVER_GAME_BLASTS_H
#define SERVER_GAME_BLASTS_H

#include "server/game/world.h"

typedef struct blast {
    entity_id owner; /* It may have left the world, or be 0. */
    int32_t team;
    cause cause;
    vec2 centre;
    fixed radius;
    int32_t damage; /* It falls to half at the rim. */
    fixed shove;
    int32_t mending; /* The owner's allies gain this many hit points. */
    bool hurts_owner;
} blast;

/* Walls and whole crates shelter whoever is behind them. */
void blast_hurt(world *world, const blast *blast);
/* Reports the blast as well, so that it is seen and heard. */
void blast_explode(world *world, const blast *blast);

#endif
