/* A terrain's cells as they are now, in the form that is quickest for observations to read. On a
 * small map, one copy with the changes written in costs less than every observer's look-ups. */
#ifndef COMMON_AI_GROUND_H
#define COMMON_AI_GROUND_H

#include "common/map/terrain.h"

/* All zero is a new one. */
typedef struct ground {
    tilemap map; /* It owns nothing, and has `changes` only where they were not written in. */
    const uint8_t *blocked; /* 1 for each cell that cannot be walked on, but for those changes. */
    LIST(uint8_t) copies;
} ground;

/* The result holds until the terrain changes. */
void ground_update(ground *ground, const terrain *terrain);
void ground_free(ground *ground);

#endif
