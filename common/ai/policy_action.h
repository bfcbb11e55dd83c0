/* A policy's action, as the input that steers its character, and the other way about. */
#ifndef COMMON_AI_POLICY_ACTION_H
#define COMMON_AI_POLICY_ACTION_H

#include <orbyard/policy.h>

#include "common/ai/view.h"

typedef enum action_set { ACTIONS_ABSOLUTE, ACTIONS_RELATIVE, ACTION_SET_COUNT } action_set;
extern const char *const action_set_names[ACTION_SET_COUNT];

/* Whom an action may be meant for, as of the observation that it answers. */
typedef struct policy_targets {
    entity_id nearest; /* The nearest opponent, or 0. */
    vec2 velocity;     /* The nearest's. */
    int32_t age;       /* So many ticks have passed since it was where it is seen. */
    int32_t count;     /* It is 0 unless the player's gun needs a range. */
    /* From the player to the nearest, and to the rest of `count` opponents that the features list.
     */
    vec2 gaps[4];
} policy_targets;

/* What an action is decoded against. */
typedef struct action_context {
    action_set set;
    const policy_targets *targets;
    const pose *pose; /* These two are the player's own. */
    const body *body;
    const rules *rules;
} action_context;

static inline action_context action_context_of(action_set set, const policy_targets *targets,
                                               const view *view) {
    return (action_context){set, targets, &view->own.pose, &view->own.body, view->rules};
}

/* Names the first part that is out of range. */
bool action_check(const orbyard_action *chosen, action_set set, problem *why);

/* `chosen` is in range. */
input action_decode(const orbyard_action *chosen, const action_context *context);

/* The action that comes nearest to an input. For one that an action was decoded to, it decodes to
 * the same. A walk to a cell is no action, so give such an input the `move` that it comes to. */
orbyard_action action_encode(const input *controls, const action_context *context);

/* `has_opponent` says whether an order would have a target. */
orbyard_allowed action_allowed(const own_state *own, bool has_opponent);

#endif
