/* Shortest paths, by A* over the corners of the map. The same query always gives the same path. */
#ifndef COMMON_MAP_PATH_H
#define COMMON_MAP_PATH_H

#include "common/map/path_queue.h"
#include "common/map/terrain.h"

/* A limit that takes a few milliseconds, and is enough to cross most maps of 512x512. */
enum { PATH_VISITS_PROMPT = 1 << 17 };

/* The scratch memory of searches, owned by whoever searches. All zero is a new one. It carries
 * nothing from one search to the next, so it serves any terrain, but only one thread at a time. */
typedef struct path_finder {
    int corner_capacity, link_capacity, queue_capacity, cell_capacity;
    struct path_node *nodes;      /* One for each corner. */
    int32_t *seen;                /* The corners whose nodes are in use. */
    bool *sees_goal;              /* For each corner, whether it is among `ways_out`. */
    path_links ways_in, ways_out; /* The links of the start, and those of the goal. */
    path_link *better;            /* The links of one corner that are worth following. */
    path_queue open;
    cell *cells;
} path_finder;

typedef struct path_query {
    cell from, to;
    bool straight_only; /* Cells have 4 neighbours, and not 8. Diagonals never cut a corner. */
    int max_visits;     /* The search goes to no further corner after this many; 0 is no limit. */
    int horizon;        /* If not 0, the cells stop at the first corner this far along. */
} path_query;

typedef enum path_result {
    PATH_FOUND,
    PATH_PARTIAL,  /* The visits ran out. The path leads to the corner that seemed nearest. */
    PATH_NO_ROUTE, /* The two cells are not connected, which needs no search. */
} path_result;

typedef struct path {
    path_result result;
    const cell *cells; /* Every cell, both ends included. Valid until the finder's next search. */
    int count, diagonals;
    int beyond; /* The length that the horizon hid, in whole cells. */
    int visits; /* The work done: one for each cell or link examined. */
} path;

void path_finder_free(path_finder *finder);

/* Grows the finder, if necessary, so that no search on this terrain will allocate. */
void path_finder_reserve(path_finder *finder, const terrain *terrain);

/* Reserves the room first, if the caller has not. */
path path_find(path_finder *finder, const terrain *terrain, const path_query *query);

/* The length in cells. It is only for reports: the rules use no floating point. */
double path_length(const path *found);

#endif
