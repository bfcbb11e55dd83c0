/* One tick of a character: its input, movement, fire, chase and respawn. */
#ifndef SERVER_GAME_CHARACTER_STEP_H
#define SERVER_GAME_CHARACTER_STEP_H

#include "server/game/world.h"

/* Visits that a tick's path searches share. Players' own walks may overdraw it, so that they are
 * served in their input's tick and can be predicted. */
enum { SEARCH_BUDGET = 1 << 16, SEARCH_OVERDRAFT = SEARCH_BUDGET };

void character_act(world *world, entity *self);
/* Lets a dash that shoves strike those whom it has met. */
void character_touch(world *world, entity *self);

#endif
