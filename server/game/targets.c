#include "server/game/targets.h"

#include "server/game/collision.h"

/* The grid may be a tick old, and nothing covers a whole cell in a tick. */
target_search targets_as_seen(world *world, const entity *seeker, vec2 from, fixed range,
                              int32_t rewind) {
    box area = box_square(from, range + FIXED_ONE * (1 + rewind));
    return (target_search){world, seeker, from,
                           range, rewind, .near = grid_within(&world->collider_grid, area)};
}

target_search targets_near(world *world, const entity *seeker, vec2 from, fixed range) {
    return targets_as_seen(world, seeker, from, range, 0);
}

entity *targets_next(target_search *search) {
    for (const grid_item *near; (near = grid_next(&search->near));) {
        const collider *shape = &search->world->colliders[near->index];
        entity *other = shape->layer == HIT_ORB ? NULL : world_find(search->world, shape->id);
        if (!entity_is_alive(other) || !entity_opposes(search->seeker, other))
            continue;
        int32_t back = int_min(search->rewind, other->trail_ticks);
        search->found_at = back ? *world_trail(search->world, other, search->world->tick - back)
                                : other->pose.position;
        if (vec2_within(search->from, search->found_at, search->range))
            return other;
    }
    return NULL;
}

entity *targets_next_exposed(target_search *search) {
    for (entity *other; (other = targets_next(search));)
        if (!entity_is(other, STATUS_SHIELDED) &&
            sweep_in_sight(world_map(search->world), search->from, search->found_at))
            return other;
    return NULL;
}

entity *targets_nearest(world *world, const entity *seeker, fixed range) {
    target_search search = targets_near(world, seeker, seeker->pose.position, range);
    entity *nearest = NULL;
    for (entity *other; (other = targets_next_exposed(&search));) {
        if (entity_is(other, STATUS_HIDDEN))
            continue;
        nearest = other;
        search.range = vec2_distance(search.from, other->pose.position);
    }
    return nearest;
}

entity *targets_next_inside(world *world, grid_search *search) {
    for (const grid_item *near; (near = grid_next(search));) {
        const collider *shape = &world->colliders[near->index];
        entity *inside = shape->layer == HIT_CHARACTER ? world_find(world, shape->id) : NULL;
        if (entity_is_alive(inside))
            return inside;
    }
    return NULL;
}
