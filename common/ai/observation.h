/* A player's view, as the numbers that a policy is given. orbyard/policy.h has their meaning. */
#ifndef COMMON_AI_OBSERVATION_H
#define COMMON_AI_OBSERVATION_H

#include "common/ai/policy_action.h"
#include "common/ai/scan.h"

/* `table` was built from `view`, which may since have been given another `own`. The cells and the
 * features may be NULL. The order of the view's lists does not matter, and nor does anything in
 * them that the player cannot see. */
void observation_encode(const scan_table *table, const view *view, orbyard_grid *cells,
                        orbyard_features *features, policy_targets *targets);

#endif
