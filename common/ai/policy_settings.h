/* The settings that a policy keeps when it goes from training to a server, or learns from a replay.
 */
#ifndef COMMON_AI_POLICY_SETTINGS_H
#define COMMON_AI_POLICY_SETTINGS_H

#include "common/ai/policy_action.h"
#include "common/ai/tally.h"

/* All zero is the defaults. */
typedef struct policy_settings {
    action_set actions;
    bool in_sight; /* It observes only what no wall or cover hides. */
    reward_weights rewards;
} policy_settings;

/* Returns the value in "name=value", or NULL if the assignment is to another name. */
const char *assignment_value(const char *assignment, const char *name);

/* Whether the assignment is to one of these settings. */
bool policy_settings_has(const char *assignment);
bool policy_settings_assign(policy_settings *settings, const char *assignment, problem *why);
/* Reads a list of assignments that ends with NULL, or NULL for none. If it fails, it changes
 * nothing. */
bool policy_settings_read(policy_settings *settings, const char *const *assignments, problem *why);

#endif
