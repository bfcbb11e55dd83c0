/* Damage and death, whatever their source. */
#ifndef SERVER_GAME_COMBAT_H
#define SERVER_GAME_COMBAT_H

#include "server/game/world.h"

typedef struct blow {
    entity_id attacker; /* May have left. */
    cause cause;
    int32_t damage;
    vec2 position;
    angle direction;
    int32_t volley, shot; /* The projectile that ends with it, if any. */
    bool blocked;         /* By an orb. */
    int32_t tick;         /* For one between steps, the next; otherwise 0. */
} blow;

/* A blow from close by, or from a beam. */
blow combat_blow(const entity *attacker, const entity *victim, cause source, int32_t damage);

/* Whatever its hit points or its shield. */
void combat_kill(world *game, entity *victim, const blow *fatal);

/* Returns the hit points that the victim lost. */
int32_t combat_hurt(world *game, entity *victim, const blow *hit);

#endif
