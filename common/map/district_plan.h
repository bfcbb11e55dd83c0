/* The districts of a marker_plan. */
#ifndef COMMON_MAP_DISTRICT_PLAN_H
#define COMMON_MAP_DISTRICT_PLAN_H

#include "common/map/regions.h"

enum { DISTRICTS_A_SIDE_MAX = 7, PLAN_DISTRICTS_MAX = DISTRICTS_A_SIDE_MAX * DISTRICTS_A_SIDE_MAX };

/* Writes the map's own districts if they cover it, or else those of a grid, and returns how many.
 */
int district_plan_make(map_marker districts[PLAN_DISTRICTS_MAX], const regions *regions);

#endif
