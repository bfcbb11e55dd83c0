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
    vec2 found_at; /* The position of the last opponent that was found. */
} target_search;

target_search targets_near(world *world, const entity *seeker, vec2 from, fixed range);
/* Finds opponents where they were `rewind` ticks ago, which compensates for the seeker's lag. */
target_search targets_as_seen(world *world, const entity *seeker, vec2 from, fixed range,
                              int32_t rewind);
/* Returns the next opponent in range, whether or not a wall hides it, or NULL after the last. */
entity *targets_next(target_search *search);
/* Returns the next opponent in range that is exposed: in line of sight, and with no shield. */
entity *targets_next_exposed(target_search *search);

/* Returns the next living character, on any side, that a search of `collider_grid` finds in its
 * area. Returns NULL after the last. */
entity *targets_next_inside(world *world, grid_search *search);
/* Returns the nearest exposed opponent, or NULL. */
entity *targets_nearest(world *world, const entity *seeker, fixed range);

#endif
