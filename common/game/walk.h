/* Moving a character's box among walls. */
#ifndef COMMON_GAME_WALK_H
#define COMMON_GAME_WALK_H

#include "common/map/tilemap.h"

enum { WALK_HALF_SIZE = FIXED_ONE * 35 / 100 };

/* Where a step of less than a cell ends. The box slides along walls, and is eased round a corner
 * that it only clips, so that doors need no careful aim. */
vec2 walk_step(const tilemap *map, vec2 from, vec2 step);

#endif
