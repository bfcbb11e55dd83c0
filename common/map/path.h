/* Shortest paths, by A* over the corners of the map. The same query always gives the same path. */
#ifndef COMMON_MAP_PATH_H
#define COMMON_MAP_PATH_H

#include "common/map/regions.h"

/* A limit that takes a few milliseconds, and is enough to cross most maps of 512x512. */
enum { PATH_VISITS_PROMPT = 1 << 17 };

typedef struct path_finder path_finder;

typedef struct path_query {
    cell from, to;
    bool straight_only; /* 4 neighbours. Otherwise 8, and diagonals cut no corner. */
    int max_visits;     /* The search goes to no further corner after this many; 0 is no limit. */
    int horizon;        /* If not 0, the cells stop at the first corner this far along. */
} path_query;

typedef enum path_result {
    PATH_FOUND,
    PATH_PARTIAL,  /* The visits ran out. The path leads to the corner that seemed nearest. */
    PATH_NO_ROUTE, /* Known without a search. */
} path_result;

typedef struct path {
    path_result result;
    const cell *cells; /* Every cell, both ends included. Valid until the next search. */
    int count, diagonals;
    int beyond; /* The length that the horizon hid, in whole cells. */
    int visits; /* The work done: one for each cell or link examined. */
} path;

/* Prepares for the walls as they are now, and allocates all that searches will need. `regions` must
 * outlive the finder. */
path_finder *path_create(const regions *regions);
void path_destroy(path_finder *finder);

path path_find(path_finder *finder, const path_query *query);

/* In cells. It is for reports: the rules use no floating point. */
double path_length(const path *found);

#endif
