/* A station's bases and zones. */
#ifndef COMMON_MAP_STATION_TEAMS_H
#define COMMON_MAP_STATION_TEAMS_H

#include "common/map/station_grid.h"

enum { STATION_MARKERS_MAX = 64 };

typedef struct station_sides {
    int teams, players, zones;
} station_sides;

/* Builds them on a grid that has its deck and no rooms yet. Returns how many markers it wrote. */
int station_teams_build(station_grid *grid, station_sides sides,
                        map_marker markers[STATION_MARKERS_MAX]);

#endif
