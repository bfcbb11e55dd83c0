/* A built-in brain that is asked what it would do in a policy's place, and answers with an action.
 * It goes on from wherever the player is, whether or not its advice was taken. */
#ifndef COMMON_AI_ADVISER_H
#define COMMON_AI_ADVISER_H

#include "common/ai/brain.h"
#include "common/ai/policy_action.h"

/* It holds no pointer between calls, so that it can be saved as bytes. */
typedef struct adviser {
    brain brain;
    route_state walk; /* The walk to a cell that the brain believes it is on. */
} adviser;

adviser adviser_create(uint64_t seed);

orbyard_action adviser_think(adviser *self, brain_kind kind, skill_level level, const view *view,
                             const action_context *context, path_finder *finder);

#endif
