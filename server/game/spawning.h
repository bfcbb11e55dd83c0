/* Where characters and enemies enter the match. */
#ifndef SERVER_GAME_SPAWNING_H
#define SERVER_GAME_SPAWNING_H

#include "server/game/world.h"

/* Where the mode puts a character, which by default is where spawning_find_safe does. */
vec2 spawning_find(world *world, const entity *arriving);
/* One of the map's spawn points that no opponent can see; failing that, any such floor; failing
 * that, the least watched place that was tried. */
vec2 spawning_find_safe(world *world, const entity *arriving);

/* In a piece, or as near to it as is needed for no opponent to see the place. The larger the crowd
 * that spawns there, the more widely it is spread. */
vec2 spawning_find_around(world *world, const entity *arriving, const entity *place, int crowd);
/* The most open of some places that are near the players, but not on top of them. */
vec2 spawning_find_for_enemies(world *world);
/* The most open of some places that are near `target`, and from which it can be reached. */
vec2 spawning_find_near(world *world, const entity *target);

#endif
