/* Adding enemies to the world, their fire, and their death. */
#ifndef SERVER_GAME_ENEMY_H
#define SERVER_GAME_ENEMY_H

#include "server/game/enemy_defs.h"
#include "server/game/world.h"

/* Brings in a group at `position`, with its health multiplied by `toughness`. Returns its leader,
 * or NULL if there is no room. */
entity *enemy_add_formation(world *world, enemy_type type, vec2 position, fixed toughness);
/* The same, with so many in the group. */
entity *enemy_add_group(world *world, enemy_type type, vec2 position, fixed toughness, int size);

/* A boss's phase, from 0, which rises as it loses health. Any other enemy's is 0. */
int enemy_phase(const entity *self);

/* The share of its health that the boss has left, or 0 if there is no boss. */
fixed enemy_boss_health(const world *world);

/* Whether its shield stops a bullet that flies in this direction. */
bool enemy_deflects(const entity *self, angle direction);
/* Call it each tick. A boss that has a brood sends that out as each phase begins. */
void enemy_call_guards(world *world, entity *self);

/* Does nothing with a pattern that has no shots. */
void enemy_shoot(world *world, const entity *self, const pattern *fan, vec2 target);
void enemy_die(world *world, entity *self, entity_id killer);
/* Takes it out of play without a death. True if it was the last of its formation. */
bool enemy_remove(world *world, entity *self);

#endif
