/* A character's tick, its death and its return. */
#ifndef SERVER_GAME_CHARACTER_H
#define SERVER_GAME_CHARACTER_H

#include "server/game/combat.h"

/* Visits that a tick's path searches share. Players' own walks may overdraw it, so that they are
 * served in their input's tick and can be predicted. */
enum { SEARCH_BUDGET = 1 << 16, SEARCH_OVERDRAFT = SEARCH_BUDGET };

void character_act(world *world, entity *self);
void character_die(world *world, entity *self, const damage_info *fatal);

/* Takes it out of play with nothing but its score. It returns in `ticks`, or with 0 waits. */
void character_lay_down(entity *self, int32_t ticks);
/* Brings it to life where it lies, with no shield. */
void character_raise(world *world, entity *self, int32_t health);
void character_teleport(entity *self, vec2 place);
void character_drop_shield(entity *self);

#endif
