/* Objectives that are taken by standing in them. */
#ifndef SERVER_GAME_ZONES_H
#define SERVER_GAME_ZONES_H

#include "server/game/pieces.h"

/* Call it each tick, once everything has moved. */
void zone_step(world *world, entity *zone);

/* Whether the team holds the zone, and nobody disputes that. */
static inline bool zone_is_secure(const entity *zone, int32_t team) {
    return zone->team == team && !piece_is(zone, PIECE_CONTESTED) && zone->piece.progress == 0;
}

#endif
