/* A bounded part of a map's main region, as a graph on which walking distances are quick to find.
 */
#ifndef COMMON_MAP_WALK_GRAPH_H
#define COMMON_MAP_WALK_GRAPH_H

#include "common/map/regions.h"

enum {
    WALK_NODES_MAX = 28000,
    WALK_STEP = 5, /* Distances are in fifths of a cell, so that a diagonal is a whole number. */
    WALK_DIAGONAL = 7,
    WALK_FAR = 1 << 20, /* The distance to a node that cannot be reached. */
    WALK_ROOM_MAX = 3,
};

typedef struct walk_node {
    cell at;
    uint16_t links[CELL_NEIGHBOURS]; /* The sides, then the diagonals. 0 is no link. */
    int room;                        /* How many rings of floor surround it. */
} walk_node;

typedef struct walk_graph {
    walk_node *nodes; /* They count from 1, in order of distance from the seeds. */
    int end;          /* One more than the last. */
    uint16_t *slots;  /* A hash table of the nodes by cell. */
    int slot_mask;
    uint16_t *queues;
} walk_graph;

/* The floor within `reach` straight steps of the seeds, or the nearest WALK_NODES_MAX cells of it.
 */
walk_graph walk_graph_build(const regions *regions, const cell *seeds, int seed_count, int reach);
void walk_graph_free(walk_graph *graph);

/* The node at a cell, or 0. */
int walk_graph_find(const walk_graph *graph, cell at);

/* Writes each node's distance from the nearest one in `from`, by ways that enter no box of `closed`
 * but for that one. */
void walk_graph_measure(walk_graph *graph, cell_box from, const map_marker *closed,
                        int closed_count, int32_t *distances);

/* The distance if nothing were in the way. */
static inline int32_t walk_direct(cell a, cell b) {
    int across = int_abs(a.x - b.x), down = int_abs(a.y - b.y);
    return WALK_STEP * int_max(across, down) + (WALK_DIAGONAL - WALK_STEP) * int_min(across, down);
}

#endif
