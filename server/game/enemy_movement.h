/* How enemies move: leaders stalk their target, the rest keep formation, and all go round walls. */
#ifndef SERVER_GAME_ENEMY_MOVEMENT_H
#define SERVER_GAME_ENEMY_MOVEMENT_H

#include "server/game/world.h"

/* `engaged` says that `target` is near and in sight. */
void enemy_move(world *world, entity *self, vec2 target, bool engaged);

#endif
