/* The cells that differ from a map as it was loaded. Whoever plays on a map keeps these apart from
 * it, so the map is shared and a change costs the same whatever its size. */
#ifndef COMMON_MAP_CELL_CHANGES_H
#define COMMON_MAP_CELL_CHANGES_H

#include "common/map/cell.h"

/* In place of a tile, this says that the cell is drawn as the map has it. */
enum { TILE_KEPT = 1 };

typedef struct cell_change {
    int16_t x, y;
    int32_t kind;
    tile ground; /* Any but TILE_KEPT replaces the ground's tile, and clears the details. */
} cell_change;

enum { CELL_FILTER_SIDE = 64 };

typedef struct cell_changes {
    cell_change *items; /* Row by row, so the same cells give the same bytes in any history. */
    int count;
    bool only_cover; /* Each is known to be to a cell that was loaded as a crate or a barrel. */
    /* A bit for each cell that may have changed, wrapped at the filter's side. It spares nearly
     * every look-up its search. */
    uint64_t filter[CELL_FILTER_SIDE];
} cell_changes;

static inline cell cell_change_at(const cell_change *change) {
    return (cell){change->x, change->y};
}

/* The index of the first change that does not come before `at`. */
int cell_changes_seek(const cell_changes *changes, cell at);

static inline bool cell_changes_may_have(const cell_changes *changes, cell at) {
    return changes->filter[at.y & (CELL_FILTER_SIDE - 1)] >> (at.x & (CELL_FILTER_SIDE - 1)) & 1;
}

/* NULL if the cell has not changed. */
const cell_change *cell_changes_find(const cell_changes *changes, cell at);

/* Replaces the change to that cell, or else adds it, for which `items` must have room. */
void cell_changes_put(cell_changes *changes, cell_change change);
void cell_changes_remove(cell_changes *changes, cell at);
/* Call this after writing `items` and `count` in any other way. */
void cell_changes_refilter(cell_changes *changes);

#endif
