#include "server/game/targets.h"

#include "server/game/collision.h"

target_search targets_near(const world *game, const entity *seeker, vec2 from, fixed range) {
    /* The grid may be a tick old. */
    box area = box_square(from, range + FIXED_ONE);
    return (target_search){game, seeker, from, range, grid_within(&game->collider_grid, area)};
}

entity *targets_next(target_search *search) {
    for (const grid_item *near; (near = grid_next(&search->near));) {
        const collider *shape = &search->game->colliders[near->index];
        entity *other = shape->layer == HIT_ORB ? NULL : world_find(search->game, shape->id);
        if (entity_is_alive(other) && entity_opposes(search->seeker, other) &&
            vec2_within(search->from, other->pose.position, search->range))
            return other;
    }
    return NULL;
}

entity *targets_next_exposed(target_search *search) {
    for (entity *other; (other = targets_next(search));)
        if (!entity_is(other, STATUS_SHIELDED) &&
            sweep_in_sight(world_map(search->game), search->from, other->pose.position))
            return other;
    return NULL;
}

entity *targets_nearest(const world *game, const entity *seeker, fixed range) {
    target_search search = targets_near(game, seeker, seeker->pose.position, range);
    entity *nearest = NULL;
    for (entity *other; (other = targets_next_exposed(&search));) {
        nearest = other;
        search.range = vec2_distance(search.from, other->pose.position);
    }
    return nearest;
}
