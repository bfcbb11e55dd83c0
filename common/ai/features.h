/* Each part of an observation's features, from the thing that it describes. */
#ifndef COMMON_AI_FEATURES_H
#define COMMON_AI_FEATURES_H

#include <orbyard/policy.h>

#include "common/ai/view.h"

void features_of_own(const view *view, orbyard_own_features *restrict features);
void features_of_match(const view *view, orbyard_match_features *restrict features);

/* These leave out what depends on where the observer stands. */
orbyard_figure_features features_of_figure(const entity_state *other, const rules *rules);
orbyard_threat_features features_of_threat(const shot_state *shot);
orbyard_pickup_features features_of_pickup(const entity_state *pickup);

static inline float features_flag(int32_t value) {
    return (float)(value != 0);
}

/* The ratio of a part that is known to be no larger than the whole. */
static inline float features_ratio(int32_t part, int32_t whole) {
    return (float)part / (float)whole;
}

/* The ratio of any part to the whole, clamped to between -1 and 1. */
static inline float features_share(int32_t part, int32_t whole) {
    return features_ratio(int_clamp(part, -whole, whole), int_max(whole, 1));
}

static inline float features_distance(fixed length) {
    return features_share(length, ORBYARD_DISTANCE_UNIT * FIXED_ONE);
}

#endif
