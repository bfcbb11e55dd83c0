/* A policy's action, as the input that steers its character. */
#ifndef COMMON_AI_POLICY_ACTION_H
#define COMMON_AI_POLICY_ACTION_H

#include <orbyard/policy.h>

#include "common/game/input.h"

/* Whom an action may be meant for, as of the observation that it answers. */
typedef struct policy_targets {
    entity_id nearest; /* The nearest opponent, or 0. */
    int32_t count;     /* It is 0 unless the player's gun needs a range. */
    vec2 gaps[4];      /* From the player to each of the opponents that the features list. */
} policy_targets;

/* Names the first part that is out of range. */
bool action_check(const orbyard_action *chosen, problem *why);

/* `chosen` is in range. */
input action_decode(const orbyard_action *chosen, const policy_targets *targets);

#endif
