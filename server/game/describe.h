/* What players are told of an entity. Fields that its kind does not send stay zero. */
#ifndef SERVER_GAME_DESCRIBE_H
#define SERVER_GAME_DESCRIBE_H

#include "server/game/projectiles.h"

entity_state describe_entity(const world *world, const entity *self);
entity_intent describe_intent(const entity *self);

standing describe_standing(const entity *player);
own_state describe_own(const entity *player);

/* This is inline because it runs for every shot in every bot's view. */
static inline shot_state describe_shot(const world *world, const projectile *shot) {
    return (shot_state){.owner = shot->owner,
                        .team = shot->team,
                        .kind = world_volley(world, shot->volley)->kind,
                        .position = projectile_position(shot, world->tick),
                        .velocity = shot->plan.velocity,
                        .half_size = shot->half_size,
                        .end = shot->plan.end,
                        .age = world->tick - shot->birth,
                        .ticks_left = shot->birth + shot->plan.life - world->tick};
}

#endif
