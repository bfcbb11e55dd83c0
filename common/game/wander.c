#include "common/game/wander.h"

enum { RADIUS = 12, SHORTEST_REST = TICK_HZ / 2, LONGEST_REST = 5 * TICK_HZ / 2 };

input wander(int32_t *leave_at, int32_t tick, const pose *pose, const body *self,
             const terrain *terrain, rng *rng) {
    input next = {.aim = vec2_is_zero(pose->velocity) ? pose->heading : angle_of(pose->velocity)};
    bool walking = route_is_walking(&self->route);
    if (!walking && tick >= *leave_at) {
        next.order = ORDER_GOTO;
        next.goal = regions_random_near(&terrain->regions, cell_at(pose->position), RADIUS, rng);
    }
    if (walking || next.order == ORDER_GOTO)
        *leave_at = tick + rng_range(rng, SHORTEST_REST, LONGEST_REST);
    return next;
}
