/* The corners of a map, and which of them see each other: a subgoal graph (Uras, Koenig and
 * Hernández, 2013).
 *
 * A corner is a floor cell that touches a wall only at its tip. Shortest paths need to bend nowhere
 * else. Two cells are linked when every shortest way between them on an empty map is clear on this
 * one, and passes no other corner. */
#ifndef COMMON_MAP_PATH_GRAPH_H
#define COMMON_MAP_PATH_GRAPH_H

#include "common/map/tilemap.h"

/* Their ratio is the square root of 2 to nine places. */
enum { PATH_STRAIGHT_COST = 33461, PATH_DIAGONAL_COST = 47321 };
enum { PATH_NO_CORNER = -1 };

/* How far apart two cells are, along the longer axis and the shorter. */
typedef struct path_span {
    uint16_t longer, shorter;
} path_span;

typedef struct path_link {
    int32_t corner;
    path_span span;
} path_link;
typedef LIST(path_link) path_links;

typedef struct path_link_range {
    const path_link *first, *end;
} path_link_range;

typedef struct path_corner {
    int16_t x, y;
    int32_t first_link; /* Its links end where those of the next begin. */
} path_corner;

typedef struct path_graph {
    const tilemap *map;
    struct path_site *sites; /* One for each cell, and a border of wall. */
    int stride;
    LIST(path_corner) corners; /* A spare one follows, to end the links of the last. */
    path_links links;
    int link_room; /* Enough for the links of any one cell. */
} path_graph;

/* Takes time and memory in proportion to the area. `map` must outlive the result. */
path_graph path_graph_build(const tilemap *map);
void path_graph_free(path_graph *graph);

/* Replaces `links`, which must have `link_room`, with the ways from a floor cell into the graph. A
 * corner's only way in is itself. Returns the number of cells examined. */
int path_graph_enter(const path_graph *graph, cell from, path_links *links);

static inline cell path_graph_cell(const path_graph *graph, int corner) {
    return (cell){graph->corners.items[corner].x, graph->corners.items[corner].y};
}

static inline path_link_range path_graph_links(const path_graph *graph, int corner) {
    const path_corner *here = &graph->corners.items[corner];
    return (path_link_range){graph->links.items + here[0].first_link,
                             graph->links.items + here[1].first_link};
}

/* On a large map, waiting for memory is most of a search. Unless this is inlined early, gcc finds
 * that it does nothing, and drops it. */
__attribute__((always_inline)) static inline void path_graph_prefetch(const path_graph *graph,
                                                                      int corner) {
    path_link_range out = path_graph_links(graph, corner);
    __builtin_prefetch(out.first);
    __builtin_prefetch(out.end);
}

static inline path_span path_span_between(cell a, cell b) {
    int across = int_abs(a.x - b.x), down = int_abs(a.y - b.y);
    return (path_span){(uint16_t)int_max(across, down), (uint16_t)int_min(across, down)};
}

static inline int32_t path_span_cost(path_span span, int32_t diagonal_cost) {
    return span.longer * PATH_STRAIGHT_COST + span.shorter * (diagonal_cost - PATH_STRAIGHT_COST);
}

#endif
