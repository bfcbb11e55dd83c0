/* Floating-point positions and directions, for everything that is drawn. */
#ifndef CLIENT_SCENE_POINT_H
#define CLIENT_SCENE_POINT_H

#include <math.h>

#include "common/base/angle.h"

#define TURN 6.28318531F /* A full circle, in radians. */

typedef struct point {
    float x, y;
} point;

static inline float cells_of(fixed length) {
    return (float)length / FIXED_ONE;
}
static inline float radians_of(angle a) {
    return (float)a * (TURN / ANGLE_TURN);
}
static inline point point_of(vec2 v) {
    return (point){cells_of(v.x), cells_of(v.y)};
}
static inline vec2 point_to_vec2(point p) {
    return (vec2){(fixed)lroundf(p.x * FIXED_ONE), (fixed)lroundf(p.y * FIXED_ONE)};
}

static inline float lerp(float from, float to, float weight) {
    return from + (to - from) * weight;
}
static inline point point_add(point a, point b) {
    return (point){a.x + b.x, a.y + b.y};
}
static inline point point_sub(point a, point b) {
    return (point){a.x - b.x, a.y - b.y};
}
static inline point point_scale(point p, float factor) {
    return (point){p.x * factor, p.y * factor};
}
static inline point point_lerp(point from, point to, float weight) {
    return (point){lerp(from.x, to.x, weight), lerp(from.y, to.y, weight)};
}
static inline point point_polar(float radians, float length) {
    return (point){cosf(radians) * length, sinf(radians) * length};
}
static inline float point_length(point p) {
    return sqrtf(p.x * p.x + p.y * p.y);
}
static inline float point_distance(point a, point b) {
    return point_length(point_sub(a, b));
}

#endif
