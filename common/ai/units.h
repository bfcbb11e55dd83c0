/* Converts the simulation's fixed point and ticks to the units that bots are given: cells, cells a
 * second, seconds and radians. */
#ifndef COMMON_AI_UNITS_H
#define COMMON_AI_UNITS_H

#include <math.h>

#include "common/game/state.h"

static inline double units_cells(fixed length) {
    return (double)length / FIXED_ONE;
}
static inline double units_speed(fixed per_tick) {
    return units_cells(per_tick) * TICK_HZ;
}
static inline double units_seconds(int32_t ticks) {
    return (double)ticks / TICK_HZ;
}
static inline double units_radians(angle angle) {
    return angle * M_PI / ANGLE_HALF;
}

#endif
