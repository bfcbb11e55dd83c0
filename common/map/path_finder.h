/* What a search for a path is asked, what it answers, and the memory that it works in. */
#ifndef COMMON_MAP_PATH_FINDER_H
#define COMMON_MAP_PATH_FINDER_H

#include "common/map/path_queue.h"
#include "common/map/terrain.h"

#define PATH_UNSEEN INT64_MAX
/* A search by cells reaches no more of them than this. */
enum { PATH_CELL_NODES_MAX = 1 << 16 };

/* What the search in progress knows of a corner. */
typedef struct path_node {
    int64_t cost;
    int32_t remaining; /* A lower bound on the cost from here to the goal. */
    int32_t parent;
} path_node;

/* The same, of a cell. */
typedef struct path_cell_node {
    cell at;
    int64_t cost;
    int32_t remaining, parent;
    int32_t *slot;
    bool jumped; /* It was reached through a teleporter. */
} path_cell_node;

/* The scratch memory of searches, owned by whoever searches. All zero is a new one. It carries
 * nothing from one search to the next, so it serves any terrain, but only one thread at a time. */
typedef struct path_finder {
    int corner_capacity, link_capacity, queue_capacity, cell_capacity;
    path_node *nodes;             /* One for each corner. */
    int32_t *seen;                /* The corners whose nodes are in use. */
    bool *sees_goal;              /* For each corner, whether it is among `ways_out`. */
    path_links ways_in, ways_out; /* The links of the start, and those of the goal. */
    path_link *better;            /* The links of one corner that are worth following. */
    path_queue open;
    cell *cells;

    int cell_node_capacity, cell_slot_count;
    path_cell_node *cell_nodes;
    int32_t *cell_slots; /* A hash table of the nodes by cell. They count from 1. */
    cell *cell_trail;
} path_finder;

typedef struct path_query {
    cell from, to;
    bool straight_only; /* Cells have 4 neighbours, and not 8. Diagonals never cut a corner. */
    int max_visits;     /* The search goes to no further corner after this many; 0 is no limit. */
    int horizon;        /* If not 0, the cells stop at the first corner this far along. */
    bool on_foot;       /* It takes no teleporter. */
} path_query;

typedef enum path_result {
    PATH_FOUND,
    PATH_PARTIAL,  /* The visits ran out. The path leads to where seemed nearest. */
    PATH_NO_ROUTE, /* The two cells are not connected. */
} path_result;

typedef struct path {
    path_result result;
    /* Every cell, both ends included, and valid until the finder's next search. A teleporter that
     * it takes is followed by the other of the pair. */
    const cell *cells;
    int count, diagonals;
    int beyond; /* The length that the horizon hid, in whole cells. */
    int visits; /* The work done: one for each cell or link examined. */
} path;

void path_finder_free(path_finder *finder);

/* Grows the finder, if necessary, so that no search on this terrain will allocate. */
void path_finder_reserve(path_finder *finder, const terrain *terrain);

/* Over 4 neighbours, a diagonal is two straight steps. */
static inline int32_t path_diagonal_cost(const path_query *query) {
    return query->straight_only ? 2 * PATH_STRAIGHT_COST : PATH_DIAGONAL_COST;
}

#endif
