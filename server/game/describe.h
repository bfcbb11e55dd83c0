/* What players are told of an entity. Fields that its kind does not send stay zero. */
#ifndef SERVER_GAME_DESCRIBE_H
#define SERVER_GAME_DESCRIBE_H

#include "server/game/world.h"

entity_state describe_entity(const world *world, const entity *self);
entity_intent describe_intent(const entity *self);
shot_state describe_shot(const world *world, const projectile *shot);
standing describe_standing(const entity *player);
own_state describe_own(const world *world, const entity *player);

#endif
