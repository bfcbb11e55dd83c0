/* Each part of an observation's features, from the thing that it describes. */
#ifndef COMMON_AI_FEATURES_H
#define COMMON_AI_FEATURES_H

#include <math.h>
#include <orbyard/policy.h>

#include "common/ai/view.h"

void features_of_own(const view *view, orbyard_own_features *restrict features);
void features_of_match(const view *view, orbyard_match_features *restrict features);

/* These leave out what depends on where the observer stands. */
orbyard_figure_features features_of_figure(const entity_state *other, const rules *rules);
orbyard_threat_features features_of_threat(const shot_state *shot);
orbyard_pickup_features features_of_pickup(const entity_state *pickup);
/* This takes a character or an enemy. */
orbyard_status_features features_of_status(const entity_state *fighter);

/* Whether it is a shell or a flame, which harms only round its end. */
static inline bool features_is_area_shot(const shot_state *shot) {
    return flight_motion(shot->kind) == MOTION_LOBBED ||
           flight_motion(shot->kind) == MOTION_LINGERS;
}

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

static inline float features_score(int32_t score, const match_state *match) {
    enum { UNLIMITED_SCORE = 100 };
    return features_share(score, match->score_limit ? match->score_limit : UNLIMITED_SCORE);
}

static inline float features_speed(fixed a_tick) {
    return features_share(a_tick * TICK_HZ, ORBYARD_SPEED_UNIT * FIXED_ONE);
}

/* Fills in where a figure is, but for whether it is in sight. `gap` is from the observer to it. */
static inline void features_place_figure(orbyard_figure_features *row, vec2 gap) {
    float length = sqrtf((float)vec2_dot(gap, gap)), divisor = length > 1 ? length : 1;
    row->x = features_distance(gap.x);
    row->y = features_distance(gap.y);
    row->distance = features_distance((fixed)length);
    row->towards_x = (float)gap.x / divisor;
    row->towards_y = (float)gap.y / divisor;
}

#endif
