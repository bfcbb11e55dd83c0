/* Damage and death, whatever their source. */
#ifndef SERVER_GAME_COMBAT_H
#define SERVER_GAME_COMBAT_H

#include "server/game/world.h"

typedef struct damage_info {
    entity_id attacker; /* The attacker may have left the world. */
    cause cause;
    int32_t damage;
    vec2 position;
    angle direction;
    fixed shove;          /* It moves a character this far in its direction. */
    int32_t volley, shot; /* The projectile that ends with it, if any. */
    bool blocked;         /* An orb stopped it. */
    int32_t tick;         /* For damage between steps this is the next tick, and otherwise 0. */
} damage_info;

/* Describes damage that no projectile carries: a blow from close by, or a beam. */
damage_info combat_damage(const entity *attacker, const entity *victim, cause source,
                          int32_t damage);

/* Kills the victim, whatever its hit points or its shield. */
void combat_kill(world *world, entity *victim, const damage_info *fatal);

/* Returns the hit points that the victim lost. */
int32_t combat_hurt(world *world, entity *victim, const damage_info *hit);

/* Gives a living character hit points, up to its whole health. */
void combat_mend(world *world, entity *patient, entity_id healer, int32_t amount);

/* Call before a player leaves by its own doing. If a new life would help it, then it dies at the
 * hands of whoever attacked it last, with all that a death costs. */
void combat_forfeit(world *world, entity *player);

#endif
