/* How the modules of those who give and take a hit change it. */
#ifndef SERVER_GAME_MODULE_DAMAGE_H
#define SERVER_GAME_MODULE_DAMAGE_H

#include "server/game/world.h"

/* Whether the victim shrugs off a hit, which may use up its barrier. */
bool module_damage_block(entity *victim);
/* Returns what becomes of `damage`, which may use up the victim's failsafe. `attacker` may be NULL.
 */
int32_t module_damage_adjust(const world *world, const entity *attacker, entity *victim,
                             int32_t damage);

#endif
