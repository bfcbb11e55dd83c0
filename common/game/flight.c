#include "common/game/flight.h"

#include "common/game/sweep.h"

const char *const team_names[TEAM_COUNT] = {"none", "a", "b", "enemy"};
const char *const shot_names[SHOT_KIND_COUNT] = {"blaster", "charged", "rapid",
                                                 "round",   "needle",  "star"};

flight flight_plan(const volley *fired, int shot, const tilemap *map) {
    vec2 velocity = angle_vector(fired->heading + shot * fired->spread, fired->speed);
    vec2 whole_way = vec2_times(velocity, fired->life);
    int32_t time = sweep_walls(map, fired->origin, whole_way);
    return (flight){
        .velocity = velocity,
        .end = sweep_point(fired->origin, whole_way, time),
        .life = int_min((int32_t)((int64_t)time * fired->life / SWEEP_WHOLE) + 1, fired->life),
        .hits_wall = time != SWEEP_CLEAR,
    };
}

fixed flight_half_size(const volley *fired) {
    return fired->kind == SHOT_CHARGED ? FIXED(0.2) + FIXED(0.25) * fired->power / SHOT_POWER_FULL
                                       : FIXED(0.12);
}
