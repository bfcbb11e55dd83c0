/* One tick of an enemy: choosing a target, moving, shooting and ramming. */
#ifndef SERVER_GAME_ENEMY_AI_H
#define SERVER_GAME_ENEMY_AI_H

#include "server/game/world.h"

void enemy_act(world *world, entity *self);
void enemy_touch(world *world, entity *self);

#endif
