/* The game step. It has no I/O, clock, floating point or global state, and allocates nothing. */
#ifndef SERVER_GAME_STEP_H
#define SERVER_GAME_STEP_H

#include "server/game/world.h"

/* Advances one tick under each character's `controls`, of which only the held part then remains.
 * What happened comes out as events. */
void world_step(world *world);

#endif
