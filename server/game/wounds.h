/* What a fight leaves on a character: who has hurt it, and the healing once the fight is over. */
#ifndef SERVER_GAME_WOUNDS_H
#define SERVER_GAME_WOUNDS_H

#include "server/game/world.h"

/* Records an attack, which puts both in combat. Either may be an enemy, and the attacker may have
 * left. */
void wounds_add(world *world, entity *victim, entity_id attacker, int32_t damage);
/* Records an attack that does no damage, such as a stun, as being worth an assist. */
void wounds_add_hindrance(world *world, entity *victim, entity_id attacker);
/* Call it each tick. */
void wounds_heal(world *world, entity *self);

/* Returns who last attacked it in the present fight, or 0 if it is in none. */
entity_id wounds_last_attacker(const entity *victim);
/* Gives an assist to each but the killer who took a good share of the victim's health. */
void wounds_award_assists(world *world, const entity *victim, entity_id killer);

#endif
