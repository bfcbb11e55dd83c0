/* The five actions: what each does once the actor has reached the actee. */
#ifndef SERVER_GAME_ACTIONS_H
#define SERVER_GAME_ACTIONS_H

#include "server/game/world.h"

typedef struct action_timing {
    int32_t windup, duration, cooldown;
} action_timing;

typedef struct action {
    action_timing (*timing)(const rules *all);
    void (*apply)(world *game, entity *actor, entity *actee); /* NULL: the chase never ends. */
    void (*revert)(entity *actee);                            /* NULL: it has no duration. */
} action;

extern const action actions[ACTION_COUNT];

/* Applies an action and starts its timer, which belongs to the actee: so it outlives the actor, and
 * two that overlap revert once, when the later ends. */
void action_perform(world *game, action_id which, entity *actor, entity *actee);

#endif
