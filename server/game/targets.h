/* Finding the living opponents near a point. */
#ifndef SERVER_GAME_TARGETS_H
#define SERVER_GAME_TARGETS_H

#include "server/game/world.h"

typedef struct target_search {
    world *world;
    const entity *seeker;
    vec2 from;
    fixed range;
    int32_t rewind;
    grid_search near;
    vec2 found_at; /* Of the last one found. */
} target_search;

target_search targets_near(world *world, const entity *seeker, vec2 from, fixed range);
/* Finds them where they were so many ticks ago. */
target_search targets_as_seen(world *world, const entity *seeker, vec2 from, fixed range,
                              int32_t rewind);
/* Each opponent in range, whether or not a wall hides it; then NULL. */
entity *targets_next(target_search *search);
/* The same, but only those in sight that no shield protects. */
entity *targets_next_exposed(target_search *search);

/* The nearest of those exposed, or NULL. */
entity *targets_nearest(world *world, const entity *seeker, fixed range);

#endif
