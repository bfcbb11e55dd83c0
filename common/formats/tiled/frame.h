/* Where an object or a tile's picture lies: a box, turned about a pivot. Lengths are in cells. */
#ifndef COMMON_FORMATS_TILED_FRAME_H
#define COMMON_FORMATS_TILED_FRAME_H

#include "common/map/tilemap.h"

typedef struct spot {
    double x, y;
} spot;

typedef struct tiled_frame {
    spot pivot;
    spot corner, size; /* Before the turn, and measured from the pivot. */
    spot turn;         /* The cosine and sine. */
} tiled_frame;

/* The cells from `first` up to, but without, `end`. */
typedef struct cell_range {
    cell first, end;
} cell_range;

spot tiled_turn(double degrees);

/* Between the map and the frame's own axes, which start at the pivot. */
spot tiled_frame_to_map(const tiled_frame *frame, spot own);
spot tiled_frame_from_map(const tiled_frame *frame, spot on_map);

/* The place at that fraction of the box's width and height. */
spot tiled_frame_at(const tiled_frame *frame, double across, double down);
void tiled_frame_corners(const tiled_frame *frame, spot corners[4]);

/* The least and greatest coordinates of one place or more. */
void spots_bounds(const spot *places, int count, spot *low, spot *high);
/* The cells of `map` that the box between two places overlaps. */
cell_range cells_between(const tilemap *map, spot low, spot high);
/* The cell that holds a place; for one far off the map, another cell that is off it. */
cell spot_cell(spot place);

static inline int64_t cell_range_area(cell_range range) {
    return (int64_t)int_max(range.end.x - range.first.x, 0) *
           int_max(range.end.y - range.first.y, 0);
}

#endif
