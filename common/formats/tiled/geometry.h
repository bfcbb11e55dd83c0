/* Points and rotated boxes, for where a Tiled object or a tile's picture lies. Lengths are in
 * cells. */
#ifndef COMMON_FORMATS_TILED_GEOMETRY_H
#define COMMON_FORMATS_TILED_GEOMETRY_H

#include "common/map/tilemap.h"

typedef struct tiled_point {
    double x, y;
} tiled_point;

typedef struct tiled_box {
    tiled_point pivot;
    tiled_point corner, size; /* The box before its rotation, measured from the pivot. */
    tiled_point rotation;     /* The cosine and sine of its rotation. */
} tiled_box;

tiled_point tiled_rotation(double degrees);

/* These convert between the map's axes and the box's own, which start at the pivot. */
tiled_point tiled_box_to_map(const tiled_box *box, tiled_point own);
tiled_point tiled_box_from_map(const tiled_box *box, tiled_point on_map);

/* The place at that fraction of the box's width and height. */
tiled_point tiled_box_at(const tiled_box *box, double across, double down);
void tiled_box_corners(const tiled_box *box, tiled_point corners[4]);

/* The least and greatest coordinates of one place or more. */
void tiled_points_bounds(const tiled_point *places, int count, tiled_point *low, tiled_point *high);
/* The cells of `map` that the box between two places overlaps. There may be none. */
cell_box tiled_cells_between(const tilemap *map, tiled_point low, tiled_point high);
/* The cell that holds a place; for one far off the map, another cell that is off it. */
cell tiled_point_cell(tiled_point place);

#endif
