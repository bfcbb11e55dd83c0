/* Walls that come and go in mid-match. */
#ifndef SERVER_GAME_WALL_CHANGES_H
#define SERVER_GAME_WALL_CHANGES_H

#include "server/game/world.h"

/* Whether a wall may be built here: nothing stands in the cell, or appears there. */
bool walls_check_vacant(const world *world, cell at, problem *why);

/* Call it after a wall has changed, because flights and routes were planned for the old walls. */
void walls_replan(world *world);

#endif
