/* Every cell that has changed in a match, as it now is. Each keeps its slot from its first change
 * on, even when it is whole again, so a viewer can note by slot what its client knows. */
#ifndef SERVER_SYNC_CELL_LOG_H
#define SERVER_SYNC_CELL_LOG_H

#include "common/map/cell_watch.h"

typedef struct logged_cell {
    cell_change state;
    int32_t serial, tick; /* The update that last changed it, and when that was. */
} logged_cell;

typedef struct placed_slot {
    int32_t key, slot;
} placed_slot;

/* All zero is an empty log. */
typedef struct cell_log {
    cell_watch watch;
    int32_t serial; /* It counts the updates that found a change. */
    LIST(logged_cell) slots;
    LIST(placed_slot) by_place; /* In bands of rows, and from left to right within each. */
} cell_log;

void cell_log_update(cell_log *log, const tilemap *map, int32_t tick);
void cell_log_free(cell_log *log);

typedef struct cell_log_search {
    const cell_log *log;
    cell_box area;
    int band, next;
} cell_log_search;

/* Finds the slots in an area, and perhaps some a few rows outside it. */
cell_log_search cell_log_within(const cell_log *log, cell_box area);
/* Returns -1 after the last. */
int cell_log_next(cell_log_search *search);

#endif
