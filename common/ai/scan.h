/* One observer's pass over a set of sightings: which are nearest, and their cells on its grid. */
#ifndef COMMON_AI_SCAN_H
#define COMMON_AI_SCAN_H

#include "common/ai/survey.h"

enum { SCAN_NEAREST = 4 };

/* The observer, repeated in every lane. */
typedef struct scanner {
    int_lanes x, y, reach_x, reach_y;
    int_lanes first_column, first_row; /* Of its grid. */
    int_lanes id, team;
} scanner;

scanner scanner_of(const view *view);

/* Places among the sightings, nearest first. */
typedef struct shortlist {
    unsigned places[SCAN_NEAREST];
    int count;
} shortlist;

/* Takes in either its allies, or all the rest. It marks them on a channel of `cells`, and spoils
 * the grid's very first cell. */
shortlist scan(const scanner *eyes, const sightings *things, bool allies, orbyard_grid *cells,
               orbyard_channel channel);

#endif
