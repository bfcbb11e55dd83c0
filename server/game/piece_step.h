/* One tick of a piece. */
#ifndef SERVER_GAME_PIECE_STEP_H
#define SERVER_GAME_PIECE_STEP_H

#include "server/game/world.h"

void piece_act(world *world, entity *self);
void piece_touch(world *world, entity *self);

#endif
