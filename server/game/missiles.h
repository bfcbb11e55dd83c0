/* The boosters' homing missiles. */
#ifndef SERVER_GAME_MISSILES_H
#define SERVER_GAME_MISSILES_H

#include "server/game/world.h"

/* Launches one missile from each booster, if they have reloaded. */
void missiles_launch(world *world, entity *owner);

void missile_act(world *world, entity *self);
void missile_touch(world *world, entity *self);

#endif
