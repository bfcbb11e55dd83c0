/* Areas that hurt. */
#ifndef SERVER_GAME_HAZARDS_H
#define SERVER_GAME_HAZARDS_H

#include "server/game/pieces.h"

/* Call it each tick, once everything has moved. */
void hazard_step(world *world, entity *hazard);

#endif
