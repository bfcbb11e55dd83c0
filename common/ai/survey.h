/* The things in a view, sorted by kind and described as far as that is the same for every observer.
 * Players who share a view can share this work. */
#ifndef COMMON_AI_SURVEY_H
#define COMMON_AI_SURVEY_H

#include <orbyard/policy.h>

#include "common/ai/view.h"

enum { LANES = 4, SIGHTING_PLACE_BITS = 18 };
typedef int32_t int_lanes __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef float float_lanes __attribute__((vector_size(LANES * sizeof(float))));

/* A few things side by side, to be examined at once. An unused lane is far off any map. */
typedef struct sighting_block {
    int_lanes x, y;
    int_lanes owner; /* Or its own id. */
    int_lanes team;
    int_lanes tag; /* Its place and, above that, a tie-break that no list's order affects. */
} sighting_block;

typedef struct sightings {
    LIST(sighting_block) blocks;
    int count;
} sightings;

/* All zero is a new one. Each list of rows matches a set of sightings, and lacks what depends on
 * where the observer stands. */
typedef struct survey {
    sightings figures, threats, pickups; /* The first are the living characters and enemies. */
    LIST(orbyard_figure_features) figure_rows;
    LIST(orbyard_threat_features) threat_rows;
    LIST(orbyard_pickup_features) pickup_rows;
} survey;

void survey_take(survey *all, const view *view);
void survey_free(survey *all);

static inline vec2 sighting_position(const sightings *things, unsigned place) {
    const sighting_block *block = &things->blocks.items[place / LANES];
    return (vec2){block->x[place % LANES], block->y[place % LANES]};
}

static inline entity_id sighting_owner(const sightings *things, unsigned place) {
    return things->blocks.items[place / LANES].owner[place % LANES];
}

#endif
