#include "common/base/angle.h"

enum { UNIT = 1 << 16 };

/* The sine in 1/UNIT, from an odd polynomial that is fitted to a quarter wave and exact at both
 * ends. */
static int64_t sine(angle a) {
    angle turn = angle_between(0, a);
    int64_t folded = 2 * int_clamp(turn, -ANGLE_QUARTER, ANGLE_QUARTER) - turn;
    int64_t x = folded * (UNIT / ANGLE_QUARTER), squared = x * x / UNIT;
    return x * (102913 - squared * (42081 - squared * 4704 / UNIT) / UNIT) / UNIT;
}

static fixed rounded(int64_t value) {
    return (fixed)((value + (value < 0 ? -UNIT : UNIT) / 2) / UNIT);
}

vec2 angle_vector(angle direction, fixed length) {
    return (vec2){rounded(sine(direction + ANGLE_QUARTER) * length),
                  rounded(sine(direction) * length)};
}

/* A polynomial fitted to the first eighth of a turn, good to one step. */
static angle arc_tangent(int64_t opposite, fixed adjacent) {
    int64_t x = opposite * UNIT / int_max(adjacent, 1), squared = x * x / UNIT;
    return rounded(x * (649 * 64 - squared * (188 * 64 - squared * 3290 / UNIT) / UNIT) / 64);
}

angle angle_of(vec2 v) {
    if (vec2_is_zero(v))
        return 0;
    fixed across = int_abs(v.x), down = int_abs(v.y);
    angle a =
        down <= across ? arc_tangent(down, across) : ANGLE_QUARTER - arc_tangent(across, down);
    if (v.x < 0)
        a = ANGLE_HALF - a;
    return angle_wrap(v.y < 0 ? -a : a);
}
