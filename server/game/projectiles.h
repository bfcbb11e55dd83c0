/* Shots: firing them, and where they are at a given tick. */
#ifndef SERVER_GAME_PROJECTILES_H
#define SERVER_GAME_PROJECTILES_H

#include "server/game/world.h"

/* Fires `shape` on behalf of `shooter`, unless the pools are full. */
void projectiles_fire(world *world, const entity *shooter, volley shape);
/* The same, for a shape that already names its owner and team. */
void projectiles_add(world *world, volley shape);
/* Leaves a small flame where `owner` stands, which does `damage` four times a second. */
void projectiles_ignite(world *world, const entity *owner, int32_t ticks, int32_t damage);

/* The last projectile takes its index. */
void projectiles_remove(world *world, int index);
/* Ends the opponents' bullets round `self`. Do not call it while projectiles are being stepped. */
void projectiles_wipe(world *world, const entity *self, fixed radius);

static inline vec2 projectile_position(const projectile *shot, int32_t tick) {
    return flight_position(&shot->plan, shot->origin, tick - shot->birth);
}

#endif
