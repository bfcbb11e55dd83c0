/* A uniform grid of points, rebuilt whenever they move. Each row of buckets is one run of memory,
 * so a search reads a few short runs. */
#ifndef SERVER_GAME_GRID_H
#define SERVER_GAME_GRID_H

#include "common/map/tilemap.h"

typedef struct grid_item {
    vec2 position;
    int32_t index; /* Into the caller's own array. */
} grid_item;

typedef struct grid {
    int shift, columns, rows;
    int32_t *starts; /* Of each bucket in `sorted`. */
    grid_item *added, *sorted;
    int count, capacity;
} grid;

/* Buckets are 2^`bucket_bits` cells a side, or more on a very large map. */
grid grid_create(const tilemap *map, int bucket_bits, int capacity);
void grid_free(grid *points);

/* To fill it: clear, add each point, and sort. Points may be off the map. */
void grid_clear(grid *points);
void grid_add(grid *points, vec2 position, int32_t index);
void grid_sort(grid *points);

typedef struct grid_search {
    const grid *points;
    box area;
    const int32_t *row; /* The starts of the next row, from its first column in `area`. */
    int columns, rows_left;
    const grid_item *next, *end;
} grid_search;

static inline cell grid_bucket(const grid *points, vec2 position) {
    return (cell){int_clamp(position.x >> points->shift, 0, points->columns - 1),
                  int_clamp(position.y >> points->shift, 0, points->rows - 1)};
}

static inline grid_search grid_within(const grid *points, box area) {
    cell first = grid_bucket(points, area.min), last = grid_bucket(points, area.max);
    return (grid_search){.points = points,
                         .area = area,
                         .row = points->starts + first.y * points->columns + first.x,
                         .columns = last.x - first.x + 1,
                         .rows_left = last.y - first.y + 1};
}

/* Moves `next` and `end` to the next row's items, of which some lie just outside the area. */
static inline bool grid_next_row(grid_search *search) {
    if (search->rows_left-- == 0)
        return false;
    search->next = search->points->sorted + search->row[0];
    search->end = search->points->sorted + search->row[search->columns];
    search->row += search->points->columns;
    return true;
}

/* NULL after the last. */
static inline const grid_item *grid_next(grid_search *search) {
    do {
        while (search->next != search->end)
            if (box_contains(search->area, search->next++->position))
                return search->next - 1;
    } while (grid_next_row(search));
    return NULL;
}

#endif
