/* A* over the cells as they now are, with teleporters and conveyors. It needs no preparation, and
 * so suits what changes, but it reaches only so far. */
#ifndef COMMON_MAP_PATH_BY_CELLS_H
#define COMMON_MAP_PATH_BY_CELLS_H

#include "common/map/path_finder.h"
#include "common/map/teleporters.h"

/* The jump between two teleporters counts as one straight step. */
enum { PATH_JUMP_COST = PATH_STRAIGHT_COST };

/* Lower bounds on the cost of reaching one goal. */
typedef struct path_heuristic {
    cell goal;
    int32_t diagonal_cost;
    teleporters teleporters;
    /* The teleporters that might be a short cut, and the least cost onward from each. */
    int shortcut_count;
    struct {
        cell at;
        int32_t onward;
    } shortcuts[TELEPORTER_ENDS_MAX];
} path_heuristic;

void path_heuristic_prepare(path_heuristic *heuristic, const tilemap *map, const path_query *query);
int32_t path_heuristic_bound(const path_heuristic *heuristic, cell from);

/* The cost of a step to a neighbour, which is double against a conveyor, or 0 if it cannot be
 * taken.
 */
int32_t path_step_cost(const tilemap *map, cell from, cell to, int32_t diagonal_cost);

/* Looks only for a path that costs less than `to_beat`, and gives PATH_NO_ROUTE if there is none.
 * It ignores the query's horizon, and leaves the cells of the last search by corners intact. */
path path_by_cells(path_finder *finder, const tilemap *map, const path_query *query,
                   const path_heuristic *heuristic, int64_t to_beat);

#endif
