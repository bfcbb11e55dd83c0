#include "common/game/flight.h"

#include "common/game/sweep.h"

enum { ROUNDING = 4 }; /* Two sweeps to one wall end at most this far apart. */

/* A shell that would come down on a wall, or off the map, falls short. */
static flight plan_lob(const volley *volley, vec2 velocity, const tilemap *map) {
    flight plan = {.velocity = velocity, .life = volley->life + 1, .motion = MOTION_LOBBED};
    do
        plan.end = vec2_add(volley->origin, vec2_times(velocity, --plan.life));
    while (plan.life > 0 && tilemap_is_wall(map, cell_at(plan.end)));
    plan.life = int_max(plan.life, 1);
    return plan;
}

flight flight_plan(const volley *volley, int shot, const tilemap *map) {
    vec2 velocity = angle_vector(volley->heading + shot * volley->spread, volley->speed);
    if (flight_motion(volley->kind) == MOTION_LOBBED)
        return plan_lob(volley, velocity, map);
    if (flight_motion(volley->kind) == MOTION_LINGERS)
        return (flight){.end = volley->origin, .life = volley->life, .motion = MOTION_LINGERS};
    vec2 whole_way = vec2_times(velocity, volley->life);
    int32_t time = sweep_walls(map, volley->origin, whole_way);
    return (flight){
        .velocity = velocity,
        .end = sweep_point(volley->origin, whole_way, time),
        .life = int_min((int32_t)((int64_t)time * volley->life / SWEEP_WHOLE) + 1, volley->life),
        .motion = (int16_t)flight_motion(volley->kind),
        .hits_wall = time != SWEEP_CLEAR,
    };
}

fixed flight_half_size(const volley *volley) {
    const shot_def *def = &shot_defs[volley->kind];
    return def->half_size +
           (def->full_half_size - def->half_size) * volley->power / SHOT_POWER_FULL;
}

bool flight_may_meet(const flight *plan, vec2 origin, cell at) {
    cell first = cell_at(origin), last = cell_at(plan->end);
    return cell_box_contains(
        (cell_box){{int_min(first.x, last.x) - 1, int_min(first.y, last.y) - 1},
                   {int_max(first.x, last.x) + 1, int_max(first.y, last.y) + 1}},
        at);
}

void flight_replan(flight *plan, const volley *volley, int shot, const tilemap *map, int32_t age) {
    if (age >= plan->life || plan->motion == MOTION_LOBBED || plan->motion == MOTION_LINGERS)
        return;
    struct volley rest = *volley;
    rest.origin = flight_position(plan, volley->origin, age);
    rest.life -= age;
    flight next = flight_plan(&rest, shot, map);
    next.life += age;
    /* Rounding depends on the age, at which the two ends differ, so the same way keeps its plan. */
    if (next.hits_wall != plan->hits_wall || !vec2_within(next.end, plan->end, ROUNDING))
        *plan = next;
}
