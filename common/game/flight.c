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
