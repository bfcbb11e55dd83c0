/* What each action does once the actor has reached the actee. */
#ifndef SERVER_GAME_ACTIONS_H
#define SERVER_GAME_ACTIONS_H

#include "server/game/world.h"

typedef struct action {
    void (*apply)(world *world, entity *actor, entity *actee); /* NULL: the chase never ends. */
    void (*revert)(entity *actee);                             /* NULL: it has no duration. */
    bool seizes; /* It takes control, so it waits for the actee's immunity to end. */
} action;

extern const action *const actions[ACTION_COUNT];

/* Applies an action and starts its timer, which belongs to the actee: so it outlives the actor, and
 * two that overlap revert once, when the later ends. */
void action_perform(world *world, action_id which, entity *actor, entity *actee);

#endif
