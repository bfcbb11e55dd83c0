/* How fair a plan is, by the path finder, which knows nothing of how the plan was made. */
#ifndef TESTS_SUPPORT_MARKER_WALKS_H
#define TESTS_SUPPORT_MARKER_WALKS_H

#include "common/map/marker_plan.h"
#include "common/map/path.h"

/* In cells, between the middles of two markers. */
double marker_walk(const terrain *terrain, path_finder *finder, const map_marker *from,
                   const map_marker *to);

/* Each is the difference, in cells, between the team that is best off and the one that is worst. */
typedef struct unfairness {
    double own_core,
        rivals_core; /* The second is the walk to a team's core from its nearest rival. */
    double zones;    /* The mean walk to them. */
} unfairness;

unfairness marker_unfairness(const terrain *terrain, const marker_plan *plan, marker_wants wants);

#endif
