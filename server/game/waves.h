/* The `waves` mode: which enemies come when, the players' shared reserves, and defeat. */
#ifndef SERVER_GAME_WAVES_H
#define SERVER_GAME_WAVES_H

#include "server/game/world.h"

void waves_step(world *world);
bool waves_are_lost(const world *world);

/* Whether a character that has died may return. In the waves that takes one of the reserves. */
bool waves_grant_respawn(world *world, const entity *fallen);

#endif
