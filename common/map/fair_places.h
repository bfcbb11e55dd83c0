/* Places for bases, cores and zones that favour no team, by walking distance. */
#ifndef COMMON_MAP_FAIR_PLACES_H
#define COMMON_MAP_FAIR_PLACES_H

#include "common/map/walk_graph.h"

/* The ground that is to be shared out. */
typedef struct fair_ground {
    const regions *regions;
    walk_graph graph;
    int teams;
    map_marker *bases;
    int32_t *from_base[MAP_TEAMS_MAX]; /* Each node's distance, by ways round the other bases. */
} fair_ground;

/* The least and the greatest of some distances. Begin with FAIR_RANGE_EMPTY. */
typedef struct fair_range {
    int32_t least, most;
} fair_range;
#define FAIR_RANGE_EMPTY ((fair_range){INT32_MAX, 0})

static inline void fair_range_add(fair_range *range, int32_t distance) {
    *range = (fair_range){int_min(range->least, distance), int_max(range->most, distance)};
}
static inline int32_t fair_range_width(fair_range range) {
    return range.most - range.least;
}

/* Writes the bases, far from each other and equally far from the zones, or from the middle if there
 * are none. They have at most `radius` cells round their centres. It overwrites `from_base`. */
void fair_bases_place(fair_ground *ground, const map_marker *zones, int zone_count, int radius);

/* These two need `from_base`. */
void fair_cores_place(const fair_ground *ground, map_marker *cores);
/* Adds to `count` zones until there are `wanted`, or `most` or the ground allow no more, and
 * returns how many there are then. A first zone may go in the middle; the rest come one for each
 * team. */
int fair_zones_place(const fair_ground *ground, map_marker *zones, int count, int wanted, int most);

/* The walk from a team's base. Where the graph has none, it is the distance as if nothing were in
 * the way, and `is_cut_off` is set. */
static inline int32_t fair_ground_walk(const fair_ground *ground, int team, int node,
                                       bool *is_cut_off) {
    if (ground->from_base[team][node] < WALK_FAR)
        return ground->from_base[team][node];
    *is_cut_off = true;
    return walk_direct(cell_box_middle(ground->bases[team].cells), ground->graph.nodes[node].at);
}

#endif
