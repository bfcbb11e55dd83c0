#include "common/game/flight.h"

#include "common/game/sweep.h"

const char *const shot_names[SHOT_KIND_COUNT] = {"blaster", "charged", "rapid",
                                                 "round",   "needle",  "star"};

flight flight_plan(const volley *volley, int shot, const tilemap *map) {
    vec2 velocity = angle_vector(volley->heading + shot * volley->spread, volley->speed);
    vec2 whole_way = vec2_times(velocity, volley->life);
    int32_t time = sweep_walls(map, volley->origin, whole_way);
    return (flight){
        .velocity = velocity,
        .end = sweep_point(volley->origin, whole_way, time),
        .life = int_min((int32_t)((int64_t)time * volley->life / SWEEP_WHOLE) + 1, volley->life),
        .hits_wall = time != SWEEP_CLEAR,
    };
}

fixed flight_half_size(const volley *volley) {
    return volley->kind == SHOT_CHARGED ? FIXED(0.2) + FIXED(0.25) * volley->power / SHOT_POWER_FULL
                                        : FIXED(0.12);
}

bool flight_may_meet(const flight *plan, vec2 origin, cell at) {
    cell first = cell_at(origin), last = cell_at(plan->end);
    return cell_box_contains(
        (cell_box){{int_min(first.x, last.x) - 1, int_min(first.y, last.y) - 1},
                   {int_max(first.x, last.x) + 1, int_max(first.y, last.y) + 1}},
        at);
}

void flight_replan(flight *plan, const volley *volley, int shot, const tilemap *map, int32_t age) {
    if (age >= plan->life)
        return;
    struct volley rest = *volley;
    rest.origin = flight_position(plan, volley->origin, age);
    rest.life -= age;
    *plan = flight_plan(&rest, shot, map);
    plan->life += age;
}
