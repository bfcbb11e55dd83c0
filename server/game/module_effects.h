/* What modules do of their own accord: as time passes, as their player fires or dashes, and in
 * answer to hits and kills. Whatever they cause counts as the player's doing, so they set each
 * other off. */
#ifndef SERVER_GAME_MODULE_EFFECTS_H
#define SERVER_GAME_MODULE_EFFECTS_H

#include "server/game/world.h"

/* Call these two for a character that has modules: each tick, and when it has fired `shot`. */
void module_effects_step(world *world, entity *self);
void module_effects_fire(world *world, entity *self, const volley *shot);
/* Answers this tick's events, from the one with that number, and then those that it has caused. */
void module_effects_answer(world *world, int64_t first_event);

#endif
