#include "client/scene/pose_sample.h"

#include "client/scene/animator.h"

enum { EXTRAPOLATED_TICKS_MAX = 4 };

pose_sample pose_sample_of(double tick, const pose *pose, const orb *orb) {
    return (pose_sample){tick, point_of(pose->position), radians_of(pose->heading),
                         radians_of(orb->bearing)};
}

static float lerp_angle(float from, float to, float weight) {
    return from + remainderf(to - from, TURN) * weight;
}

pose_sample pose_sample_between(const pose_sample *from, const pose_sample *to, double tick,
                                point *velocity) {
    animator step = {EASE_LINEAR, .start = from->tick, .duration = to->tick - from->tick};
    float weight = animator_weight(&step, tick);
    point per_tick =
        point_scale(point_sub(to->position, from->position), (float)(1 / step.duration));
    float extra_ticks = (float)fmin(fmax(tick - to->tick, 0), EXTRAPOLATED_TICKS_MAX);
    *velocity = point_scale(per_tick, TICK_HZ);
    return (pose_sample){tick,
                         point_add(point_lerp(from->position, to->position, weight),
                                   point_scale(per_tick, extra_ticks)),
                         lerp_angle(from->heading, to->heading, weight),
                         lerp_angle(from->orb_bearing, to->orb_bearing, weight)};
}
