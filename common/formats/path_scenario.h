/* Moving AI scenario files: path queries with their published shortest lengths. */
#ifndef COMMON_FORMATS_PATH_SCENARIO_H
#define COMMON_FORMATS_PATH_SCENARIO_H

#include "common/map/path.h"

typedef struct path_trial {
    cell from, to;
    double length;
    int line;
} path_trial;
typedef LIST(path_trial) path_scenario;

/* The queries must be for a map of this size. The caller frees `items` even after a failure. */
bool path_scenario_load(const char *file, const tilemap *map, path_scenario *all, problem *why);
/* Likewise, from text with LF line ends, which it cuts up. */
bool path_scenario_parse(char *text, const tilemap *map, path_scenario *all, problem *why);

/* Whether a length is the published one, which is rounded. */
bool path_trial_agrees(const path_trial *trial, double length);

#endif
