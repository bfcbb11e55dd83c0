/* Repair kits, orbs and boosters that lie on the floor. */
#ifndef SERVER_GAME_PICKUPS_H
#define SERVER_GAME_PICKUPS_H

#include "server/game/world.h"

/* The most spots that a world can have on a map of this size, whatever its walls and rules. */
int pickups_spot_limit(const tilemap *map);
/* Uses the map's own pickup spots. A fight on a map that has none gets some at random. */
void pickups_create_spots(world *world);
void pickups_refill(world *world);

pickup_type pickups_choose(rng *rng);
/* Adds a pickup that vanishes if it is not taken soon. Returns NULL if there is no room. */
entity *pickups_drop(world *world, int32_t type, vec2 position);

void pickup_act(world *world, entity *self);
void pickup_touch(world *world, entity *self);

#endif
