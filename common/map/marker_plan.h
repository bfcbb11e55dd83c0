/* Where a round's bases, cores, zones and districts are: at the map's own markers, and at places
 * that favour no team where it has too few. The same map and wants always give the same plan. */
#ifndef COMMON_MAP_MARKER_PLAN_H
#define COMMON_MAP_MARKER_PLAN_H

#include "common/map/district_plan.h"
#include "common/map/terrain.h"

enum { PLAN_ZONES_MAX = 64 };

typedef struct marker_wants {
    int teams;  /* Each has a base. It is 0, or from 2 to MAP_TEAMS_MAX. */
    bool cores; /* Each has a core too, outside its base. */
    int zones;  /* At least so many, if the map has room. More make a larger round. */
    /* They do not overlap, and between them cover every cell that can be reached. */
    bool districts;
} marker_wants;

/* Every marker has an open cell of the map's main region, and every zone and district a label. A
 * core is one cell. */
typedef struct marker_plan {
    map_marker bases[MAP_TEAMS_MAX], cores[MAP_TEAMS_MAX]; /* The first of each is team 1's. */
    /* The first `first_zones` are a fair set by themselves, and so is that with any number of the
     * groups that follow, each of which has one zone for each team. */
    map_marker zones[PLAN_ZONES_MAX];
    int zone_count, first_zones;
    map_marker districts[PLAN_DISTRICTS_MAX];
    int district_count;
} marker_plan;

/* A round begins with this, so its work is bounded however large the map is. */
void marker_plan_make(marker_plan *plan, const terrain *terrain, marker_wants wants);
/* Tells, for each of the map's markers, whether it is a base or a core that is left over in a round
 * of as many teams as have a base. */
void marker_plan_find_unused(const regions *regions, bool is_unused[MAP_MARKERS_MAX]);

#endif
