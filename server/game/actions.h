/* What each action does once the actor has reached the target. */
#ifndef SERVER_GAME_ACTIONS_H
#define SERVER_GAME_ACTIONS_H

#include "server/game/world.h"

typedef struct action {
    void (*apply)(world *world, entity *actor,
                  entity *target); /* With NULL, the chase never ends. */

    bool immobilizes; /* It takes control, so it waits for the target's immunity to end. */
} action;

extern const action *const actions[ACTION_COUNT];

/* Asks the mode, which may do anything in answer. Following has no end, so that is asked about as
 * it begins. */
bool action_is_allowed(world *world, action_id which, entity *actor, entity *target);

/* Applies an action and starts its timer, which belongs to the target: so it outlives the actor,
 * and two that overlap end together, when the later does. timed_effects.c then clears the status.
 */
void action_perform(world *world, action_id which, entity *actor, entity *target);

#endif
