/* Square maps of the kinds that try a path search in different ways. */
#ifndef TESTS_SUPPORT_LAYOUTS_H
#define TESTS_SUPPORT_LAYOUTS_H

#include "common/base/rng.h"
#include "common/map/tilemap.h"

/* Corridors so many cells wide between thin walls, with one way from anywhere to anywhere. */
tilemap layout_maze(rng *rng, int side, int corridor);
/* Square rooms, with a door of one cell in most walls. */
tilemap layout_rooms(rng *rng, int side, int room);
/* Single blocks on so many cells in a hundred. */
tilemap layout_scatter(rng *rng, int side, int wall_percent);
/* Rounded, winding caverns. */
tilemap layout_caves(rng *rng, int side);

#endif
