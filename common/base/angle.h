/* Integer angles. Zero points right, and angles grow clockwise on the screen. */
#ifndef COMMON_BASE_ANGLE_H
#define COMMON_BASE_ANGLE_H

#include "common/base/fixed.h"

typedef int32_t angle;
enum { ANGLE_TURN = 4096, ANGLE_HALF = ANGLE_TURN / 2, ANGLE_QUARTER = ANGLE_TURN / 4 };

#define DEGREES(constant) ((angle)((constant)*ANGLE_TURN / 360.0 + 0.5))

/* The same direction in [0, ANGLE_TURN). */
static inline angle angle_wrap(angle a) {
    return a & (ANGLE_TURN - 1);
}
/* The shortest signed turn from one direction to another. */
static inline angle angle_between(angle from, angle to) {
    return angle_wrap(to - from + ANGLE_HALF) - ANGLE_HALF;
}
/* `from`, turned towards `to` by at most `step`. */
static inline angle angle_approach(angle from, angle to, angle step) {
    return angle_wrap(from + int_clamp(angle_between(from, to), -step, step));
}

vec2 angle_vector(angle direction, fixed length);
angle angle_of(vec2 v);
static inline angle angle_towards(vec2 from, vec2 to) {
    return angle_of(vec2_sub(to, from));
}

#endif
