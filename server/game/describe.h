/* What players are told of an entity. Fields that its kind does not send stay zero. */
#ifndef SERVER_GAME_DESCRIBE_H
#define SERVER_GAME_DESCRIBE_H

#include "server/game/projectiles.h"

/* These two write in place, because copying a struct that has just been built stalls the processor.
 */
void describe_entity_into(entity_state *restrict state, const world *world, const entity *self);
void describe_own_into(own_state *restrict own, const entity *player);

static inline entity_state describe_entity(const world *world, const entity *self) {
    entity_state state;
    describe_entity_into(&state, world, self);
    return state;
}

static inline own_state describe_own(const entity *player) {
    own_state own;
    describe_own_into(&own, player);
    return own;
}

entity_intent describe_intent(const entity *self);
standing describe_standing(const entity *player);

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
