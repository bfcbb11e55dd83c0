/* Moving AI scenario files: path queries with their published shortest lengths. */
#ifndef COMMON_FORMATS_PATH_SCENARIO_H
#define COMMON_FORMATS_PATH_SCENARIO_H

#include "common/map/path.h"

typedef struct path_scenario_query {
    cell from, to;
    double length;
    int line;
} path_scenario_query;
typedef LIST(path_scenario_query) path_scenario;

/* The queries must be for a map of this size. The caller frees `items` even after a failure. */
bool path_scenario_load(const char *file, const tilemap *map, path_scenario *scenario,
                        problem *why);
/* Reads a scenario from text with LF line ends, which it cuts up. */
bool path_scenario_parse(char *text, const tilemap *map, path_scenario *scenario, problem *why);

/* Whether a length is the published one, which is rounded. */
bool path_scenario_agrees(const path_scenario_query *query, double length);

#endif
