/* A uniform grid of points, rebuilt whenever they move. Each row of buckets is one run of memory,
 * so a search reads a few short runs. */
#ifndef SERVER_GAME_GRID_H
#define SERVER_GAME_GRID_H

#include "common/map/tilemap.h"

typedef struct grid_item {
    vec2 position;
    int32_t index; /* An index into the caller's own array. */
} grid_item;

typedef struct grid {
    int shift, columns, rows;
    int32_t *starts; /* Where each bucket begins in `sorted`. */
    grid_item *added, *sorted;
    int count, capacity;
} grid;

/* Buckets are 2^`bucket_bits` cells a side, or more on a very large map. */
grid grid_create(const tilemap *map, int bucket_bits, int capacity);
/* Empties it, and lays it out as if it had been created for this map. */
void grid_refit(grid *grid, const tilemap *map, int bucket_bits);
void grid_free(grid *grid);

/* To fill it: clear, add each point, and sort. Points may be off the map. */
void grid_clear(grid *grid);
void grid_add(grid *grid, vec2 position, int32_t index);
void grid_sort(grid *grid);

typedef struct grid_search {
    const grid *grid;
    box area;
    const int32_t *row; /* The starts of the next row, from its first column in `area`. */
    int columns, rows_left;
    const grid_item *next, *end;
} grid_search;

static inline cell grid_bucket(const grid *grid, vec2 position) {
    return (cell){int_clamp(position.x >> grid->shift, 0, grid->columns - 1),
                  int_clamp(position.y >> grid->shift, 0, grid->rows - 1)};
}

static inline grid_search grid_within(const grid *grid, box area) {
    cell first = grid_bucket(grid, area.min), last = grid_bucket(grid, area.max);
    return (grid_search){.grid = grid,
                         .area = area,
                         .row = grid->starts + first.y * grid->columns + first.x,
                         .columns = last.x - first.x + 1,
                         .rows_left = last.y - first.y + 1};
}

/* Moves `next` and `end` to the next row's items, of which some lie just outside the area. */
static inline bool grid_next_row(grid_search *search) {
    if (search->rows_left-- == 0)
        return false;
    search->next = search->grid->sorted + search->row[0];
    search->end = search->grid->sorted + search->row[search->columns];
    search->row += search->grid->columns;
    return true;
}

/* Returns the next item in the area, or NULL after the last. */
static inline const grid_item *grid_next(grid_search *search) {
    do {
        while (search->next != search->end)
            if (box_contains(search->area, search->next++->position))
                return search->next - 1;
    } while (grid_next_row(search));
    return NULL;
}

#endif
