/* Shortest paths over a map as it now is. The same query on the same cells always gives the same
 * path, however they came to be so. */
#ifndef COMMON_MAP_PATH_H
#define COMMON_MAP_PATH_H

#include "common/map/path_finder.h"

/* A limit that takes a few milliseconds, and is enough to cross most maps of 512x512. */
enum { PATH_VISITS_PROMPT = 1 << 17 };

/* Reserves the finder's room first, if the caller has not. */
path path_find(path_finder *finder, const terrain *terrain, const path_query *query);

/* The length in cells. It is only for reports: the rules use no floating point. */
double path_length(const path *found);

#endif
