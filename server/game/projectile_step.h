/* One tick of every straight shot: it flies on, hits something, or ends. */
#ifndef SERVER_GAME_PROJECTILE_STEP_H
#define SERVER_GAME_PROJECTILE_STEP_H

#include "server/game/world.h"

void projectiles_step(world *world);

#endif
