/* An action from its order until it lands: the chase, the wind-up, and the ways to counter them. */
#ifndef SERVER_GAME_CHASE_H
#define SERVER_GAME_CHASE_H

#include "server/game/world.h"

void chase_order(world *world, entity *actor, action_id which, entity_id target_id);

/* Points the actor's route at the target, or acts if their cells touch. */
void chase_step(world *world, entity *actor);

#endif
