/* Each part of an observation's features, from the thing that it describes. */
#ifndef COMMON_AI_FEATURES_H
#define COMMON_AI_FEATURES_H

#include <orbyard/policy.h>

#include "common/ai/view.h"

orbyard_own_features features_of_own(const view *seen);
orbyard_match_features features_of_match(const view *seen);
orbyard_figure_features features_of_figure(const view *seen, const entity_state *other);
orbyard_threat_features features_of_threat(const view *seen, const shot_state *shot);
orbyard_pickup_features features_of_pickup(const view *seen, const entity_state *pickup);

#endif
