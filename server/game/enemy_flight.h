/* How enemies move: leaders stalk their target, the rest keep formation, and all go round walls. */
#ifndef SERVER_GAME_ENEMY_FLIGHT_H
#define SERVER_GAME_ENEMY_FLIGHT_H

#include "server/game/world.h"

/* `engaged` says that `prey` is near and in sight. */
void enemy_fly(world *world, entity *self, vec2 prey, bool engaged);

#endif
