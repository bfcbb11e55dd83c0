/* A policy's action, as the input that steers its character. */
#ifndef COMMON_AI_POLICY_ACTION_H
#define COMMON_AI_POLICY_ACTION_H

#include <orbyard/policy.h>

#include "common/game/input.h"

/* Names the first part that is out of range. */
bool action_check(const orbyard_action *chosen, problem *why);

/* `chosen` is in range. `target` is what observation_encode returned. */
input action_decode(const orbyard_action *chosen, entity_id target);

#endif
