/* The connected areas of open cells on a map as it was loaded, which say at once whether one cell
 * might be reached from another. */
#ifndef COMMON_MAP_REGIONS_H
#define COMMON_MAP_REGIONS_H

#include "common/base/rng.h"
#include "common/map/tilemap.h"

typedef struct regions {
    const tilemap *map;
    int32_t *of_cell; /* Numbered from 1, with the teleporters after `count`. 0 is blocked. */
    int32_t
        *group; /* For each of those numbers, one that is shared by all that teleporters join. */
    int32_t *floor; /* Every floor cell's index, region by region. */
    int count, floor_count;
    /* The main region's part of `floor`: the largest that has a spawn, or else the largest. */
    int main_start, main_size;
} regions;

/* `map` must outlive the result. */
regions regions_find(const tilemap *map);
void regions_free(regions *regions);

/* Whether both were open cells of one region when the map was loaded. */
bool regions_are_one(const regions *regions, cell a, cell b);
/* False only if there is no way between the two. Once cells have changed, it may be true
 * though there is none. */
bool regions_connected(const regions *regions, cell a, cell b);
/* The same, for one who takes no teleporter. */
bool regions_connected_on_foot(const regions *regions, cell a, cell b);

/* One of the main region's cells, counted from 0 to `main_size` - 1. */
static inline cell regions_main_cell(const regions *regions, int number) {
    return tilemap_cell(regions->map, regions->floor[regions->main_start + number]);
}
/* Whether it is a cell of the main region, and still open. */
static inline bool regions_is_main(const regions *regions, cell at) {
    return tilemap_is_open(regions->map, at) &&
           regions->of_cell[tilemap_index(regions->map, at)] ==
               regions->of_cell[regions->floor[regions->main_start]];
}
/* Finds such a cell in a box: its middle, if that is one. A large box is only sampled. */
bool regions_find_main(const regions *regions, cell_box box, cell *found);

/* Any open cell of the main region. */
cell regions_random_cell(const regions *regions, rng *rng);
/* An open cell of the box that is in the region of `from`; at worst `from`. */
cell regions_random_within(const regions *regions, cell from, cell_box box, rng *rng);
/* An open cell in the region of `from`, at most `radius` away on each axis; at worst `from`. */
cell regions_random_near(const regions *regions, cell from, int radius, rng *rng);

#endif
