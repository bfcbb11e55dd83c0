/* One observer's pass over a set of sightings: which are nearest, and where they are on its grid.
 */
#ifndef COMMON_AI_SCAN_H
#define COMMON_AI_SCAN_H

#include "common/ai/survey.h"

enum { SCAN_NEAREST = 4 };

typedef struct scanner {
    vec2 at, reach; /* It sees as far as the second, each way. */
    cell corner;    /* Of its grid. */
    entity_id id;
    int32_t team;
} scanner;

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
