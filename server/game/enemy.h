/* An enemy's tick and its death. */
#ifndef SERVER_GAME_ENEMY_H
#define SERVER_GAME_ENEMY_H

#include "server/game/world.h"

/* Brings in a group at `position`, with its health multiplied by `toughness`. Returns its leader,
 * or NULL if there is no room. */
entity *enemy_add_formation(world *world, enemy_type type, vec2 position, fixed toughness);

/* From 0. */
int enemy_phase(const entity *self);

void enemy_act(world *world, entity *self);
void enemy_touch(world *world, entity *self);
void enemy_die(world *world, entity *self, entity_id killer);
/* Takes it out of play without a death. True if it was the last of its formation. */
bool enemy_withdraw(world *world, entity *self);

#endif
