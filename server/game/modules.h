/* Offering modules, and taking them. What they do is here if it is a change to the player's own
 * rules, in module_damage.h if it changes a hit, and otherwise in module_effects.h.
 *
 * An offer follows from the world's seed and the modules that the player has, and from nothing
 * else. So leaving and coming back cannot change it, and one seed gives everyone the same choices.
 */
#ifndef SERVER_GAME_MODULES_H
#define SERVER_GAME_MODULES_H

#include "server/game/world.h"

/* Lets each player, even one who comes later, choose until it has `count`. */
void modules_allow(world *world, int count);
/* Call it each tick for a character. */
void modules_step(world *world, entity *self, const input *controls);
/* Does nothing unless the module is on offer to the player. */
void modules_choose(world *world, entity *player, int32_t module);
/* Gives the player these, whether or not they are on offer. */
void modules_install(world *world, entity *player, module_set set);
/* Call it when the world's rules have changed, because the players' own are ratios to them. */
void modules_follow_rules(world *world);

/* How many are choosing and worth a wait: people, but not programs or the idle. */
int modules_count_choosers(const world *world);

#endif
