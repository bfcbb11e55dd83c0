/* The connected areas of floor, which say at once whether one cell can be reached from another. */
#ifndef COMMON_MAP_REGIONS_H
#define COMMON_MAP_REGIONS_H

#include "common/base/rng.h"
#include "common/map/tilemap.h"

typedef struct regions {
    const tilemap *map;
    int32_t *of_cell; /* Numbered from 1; 0 is wall. */
    int32_t *floor;   /* Every floor cell's index, region by region. */
    int count, floor_count;
    /* The main region's part of `floor`: the largest that has a spawn, or else the largest. */
    int main_start, main_size;
} regions;

/* `map` must outlive the result. */
regions regions_find(const tilemap *map);
void regions_free(regions *regions);

bool regions_connected(const regions *regions, cell a, cell b);
/* Any cell of the main region. */
cell regions_random_cell(const regions *regions, rng *rng);
/* A cell that can be reached from `from`, at most `radius` away on each axis; at worst `from`. */
cell regions_random_near(const regions *regions, cell from, int radius, rng *rng);

#endif
