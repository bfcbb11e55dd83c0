/* The boosters' homing missiles. */
#ifndef SERVER_GAME_MISSILES_H
#define SERVER_GAME_MISSILES_H

#include "server/game/world.h"

/* One from each booster, if they have reloaded. */
void missiles_launch(world *game, entity *owner);

void missile_act(world *game, entity *self);
void missile_touch(world *game, entity *self);

#endif
