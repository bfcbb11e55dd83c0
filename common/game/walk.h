/* Moving a character's box among walls, cover and pits. */
#ifndef COMMON_GAME_WALK_H
#define COMMON_GAME_WALK_H

#include "common/map/tilemap.h"

enum { WALK_HALF_SIZE = FIXED_ONE * 35 / 100 };

/* Where a step of less than a cell ends. The box slides along walls, and is eased round a corner
 * that it only clips, so that doors need no careful aim. A box that was left overhanging a
 * pit is first drawn back from the edge, and one whose centre is over a pit goes nowhere. */
vec2 walk_step(const tilemap *map, vec2 from, vec2 step);
/* The same for one who is dashing, shoved or pulled, whom a pit does not stop. */
vec2 walk_step_over_pits(const tilemap *map, vec2 from, vec2 step);

/* Whether any of the box is over a cell that cannot be walked on. */
bool walk_overhangs(const tilemap *map, vec2 at);

#endif
