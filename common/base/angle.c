#include "common/base/angle.h"

enum { UNIT = 1 << 16 };

/* The sine of each angle in a quarter turn, in 1/UNIT, from an odd polynomial that is fitted to it
 * and exact at both ends. The compiler works them all out. */
#define SQUARED(x) ((x) * (x) / UNIT)
#define FITTED(x) ((x) * (102913 - SQUARED(x) * (42081 - SQUARED(x) * 4704 / UNIT) / UNIT) / UNIT)
#define SINE(a) ((int32_t)FITTED((int64_t)(a) * (UNIT / ANGLE_QUARTER)))
#define SINES_4(a) SINE(a), SINE((a) + 1), SINE((a) + 2), SINE((a) + 3)
#define SINES_16(a) SINES_4(a), SINES_4((a) + 4), SINES_4((a) + 8), SINES_4((a) + 12)
#define SINES_64(a) SINES_16(a), SINES_16((a) + 16), SINES_16((a) + 32), SINES_16((a) + 48)
#define SINES_256(a) SINES_64(a), SINES_64((a) + 64), SINES_64((a) + 128), SINES_64((a) + 192)
static const int32_t sines[] = {SINES_256(0), SINES_256(256), SINES_256(512), SINES_256(768),
                                SINE(1024)};
_Static_assert(sizeof sines / sizeof *sines == ANGLE_QUARTER + 1, "both ends are in the table");

static inline int64_t sine(angle a) {
    int32_t size = sines[ANGLE_QUARTER - int_abs((a & (ANGLE_HALF - 1)) - ANGLE_QUARTER)];
    return a & ANGLE_HALF ? -size : size;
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
