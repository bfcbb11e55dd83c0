/* The grid of plots on which a station is sketched. Whatever is drawn on it is drawn again at each
 * of its turns, so the station cannot help being symmetric. */
#ifndef COMMON_MAP_STATION_GRID_H
#define COMMON_MAP_STATION_GRID_H

#include "common/base/rng.h"
#include "common/map/district_plan.h"
#include "common/map/station_rooms.h"
#include "common/map/station_sketch.h"

/* The width of the pit between two districts, and of that round the station. */
enum { CHASM = 4 };

typedef struct station_grid {
    station_sketch sketch;
    int copies;                                /* 1, 2 or 4: how many times everything is drawn. */
    int plots, districts;                      /* Along one side. */
    int first_plots[DISTRICTS_A_SIDE_MAX + 1]; /* Of each district, and then the end. */
    int32_t *owners; /* For each plot, a number that it shares with the rest of its room; or 0. */
    int owner_count;
    int breakables, pickups; /* How many have been drawn. */
    rng rng;
} station_grid;

/* The grid whose area is nearest to that. It is all pit. */
station_grid station_grid_create(int area, int copies, uint64_t seed);
void station_grid_free(station_grid *grid);

/* The cells of a box of plots. */
cell_box station_grid_cells(const station_grid *grid, cell_box plots);
/* Where a copy of a box of cells goes. */
cell_box station_grid_copy(const station_grid *grid, cell_box cells, int copy);

static inline int32_t station_grid_owner(const station_grid *grid, cell plot) {
    return grid->owners[plot.y * grid->plots + plot.x];
}
/* Whether the plots are in one district, have no owner, and do not overlap a copy of themselves. */
bool station_grid_is_free(const station_grid *grid, cell_box plots);
/* Gives a new owner to each plot that the cells touch. */
void station_grid_claim(station_grid *grid, cell_box cells);

void station_grid_fill(station_grid *grid, cell_box cells, char symbol);
/* Changes only the cells that are bare ground. */
void station_grid_pave(station_grid *grid, cell_box cells, char symbol);
void station_grid_add_centrepiece(station_grid *grid, centrepiece piece);
/* Claims the cells, and draws the room on them, given so many quarter turns clockwise. */
void station_grid_add_room(station_grid *grid, cell_box cells, const station_room *room, int turns);
const station_room *station_grid_choose_room(station_grid *grid, room_use use, unsigned trades);

#endif
