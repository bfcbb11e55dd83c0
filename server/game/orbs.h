/* The release of an orb, when its owner lets go of a charged shot. */
#ifndef SERVER_GAME_ORBS_H
#define SERVER_GAME_ORBS_H

#include "server/game/world.h"

void orbs_release(world *world, entity *owner, int32_t power);
/* Carries on a release that lasts. */
void orbs_step(world *world, entity *owner);

#endif
