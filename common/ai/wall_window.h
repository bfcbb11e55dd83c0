/* The walls of an observation's grid. */
#ifndef COMMON_AI_WALL_WINDOW_H
#define COMMON_AI_WALL_WINDOW_H

#include <orbyard/policy.h>

#include "common/map/tilemap.h"

/* Copies the square of cells whose top left is `corner`. It may reach off the map. */
void wall_window_copy(uint8_t window[ORBYARD_GRID_SIDE][ORBYARD_GRID_SIDE], const tilemap *map,
                      cell corner);

#endif
