/* Shortest paths by A*. The same query always gives the same path. */
#ifndef COMMON_MAP_PATH_H
#define COMMON_MAP_PATH_H

#include "common/map/regions.h"

/* A search limited to this many cells allocates nothing. */
enum { PATH_VISITS_PREPARED = 1 << 16 };

typedef struct path_finder path_finder;

typedef struct path_query {
    cell from, to;
    bool straight_only; /* 4 neighbours. Otherwise 8, and diagonals cut no corner. */
    int max_visits;     /* Cells examined; 0 means no limit. */
} path_query;

typedef enum path_result {
    PATH_FOUND,
    PATH_PARTIAL,  /* The visits ran out. The path leads to the nearest cell seen. */
    PATH_NO_ROUTE, /* Known without a search. */
} path_result;

typedef struct path {
    path_result result;
    const cell *cells; /* Every cell, both ends included. Valid until the next search. */
    int count, diagonals, visits;
} path;

/* `areas` must outlive the finder. */
path_finder *path_create(const regions *areas);
void path_destroy(path_finder *finder);

path path_find(path_finder *finder, const path_query *query);

#endif
