/* Lower bounds on distance that know about walls (Goldberg and Harrelson, 2005). If one cell is 70
 * from a landmark and another is 20, they are at least 50 apart. */
#ifndef COMMON_MAP_PATH_LANDMARKS_H
#define COMMON_MAP_PATH_LANDMARKS_H

#include "common/map/path_graph.h"
#include "common/map/regions.h"

/* Landmarks come in groups that fill a vector register. */
enum { PATH_LANDMARKS_A_GROUP = 4, PATH_LANDMARK_GROUPS_MAX = 4 };

/* Costs from a group of landmarks, capped to fit. A cap only weakens a bound. */
typedef struct path_distances {
    int32_t cost[PATH_LANDMARKS_A_GROUP];
} path_distances;

typedef struct path_landmarks {
    int groups;
    path_distances *distances; /* `groups` of them for each corner. */
} path_landmarks;

/* Spreads landmarks over the largest region, as many as a fixed amount of work allows. */
path_landmarks path_landmarks_build(const path_graph *graph, const regions *regions);
void path_landmarks_free(path_landmarks *landmarks);

/* Finds the distances of a cell from its ways into the graph. */
void path_landmarks_locate(const path_landmarks *landmarks, const path_links *ways_in,
                           path_distances here[PATH_LANDMARK_GROUPS_MAX]);

static inline path_distances *path_landmarks_of(const path_landmarks *landmarks, int corner) {
    return &landmarks->distances[corner * landmarks->groups];
}

static inline int32_t path_landmarks_bound(const path_landmarks *landmarks, int corner,
                                           const path_distances *goal) {
    const path_distances *here = path_landmarks_of(landmarks, corner);
    int32_t bound[PATH_LANDMARKS_A_GROUP] = {0};
    for (int group = 0; group < landmarks->groups; group++)
        for (int i = 0; i < PATH_LANDMARKS_A_GROUP; i++)
            bound[i] = int_max(bound[i], int_abs(here[group].cost[i] - goal[group].cost[i]));
    return int_max(int_max(bound[0], bound[1]), int_max(bound[2], bound[3]));
}

#endif
