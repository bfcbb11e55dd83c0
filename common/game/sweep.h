/* What a straight move runs into. Times are fractions of the move, in 1/SWEEP_WHOLE. */
#ifndef COMMON_GAME_SWEEP_H
#define COMMON_GAME_SWEEP_H

#include "common/base/angle.h"
#include "common/map/tilemap.h"

enum { SWEEP_WHOLE = 1 << 20, SWEEP_CLEAR = SWEEP_WHOLE + 1 };

/* When a point first touches a cell that stops shots, or a box, or SWEEP_CLEAR if it never does. */
int32_t sweep_walls(const tilemap *map, vec2 from, vec2 move);
int32_t sweep_box(box target, vec2 from, vec2 move);

vec2 sweep_point(vec2 from, vec2 move, int32_t time);

/* How far it is from the middle of a box to its edge, in this direction. */
fixed sweep_to_edge(vec2 half_size, angle direction);

/* Whether sweep_walls would be clear, found sooner. */
bool sweep_in_sight(const tilemap *map, vec2 from, vec2 to);

/* Whether a square smaller than a cell can slide all the way over open cells. */
bool sweep_fits(const tilemap *map, vec2 from, vec2 to, fixed half_size);

#endif
