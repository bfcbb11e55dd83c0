#include "common/game/chassis.h"

#include "common/game/sweep.h"

#define DECLARE(number, name) extern const chassis_def name##_chassis;
CHASSIS(DECLARE)

#define ROW(number, name) &name##_chassis,
const chassis_def *const chassis_defs[CHASSIS_COUNT] = {CHASSIS(ROW)};

fixed gun_reach(const gun_def *gun, angle direction, const rules *rules) {
    vec2 half_view = {rules->view_width / 2, rules->view_height / 2};
    return gun->kind == SHOT_LANCE
               ? int_min(gun_range(gun, rules), sweep_to_edge(half_view, direction))
               : gun_range(gun, rules);
}

fixed chassis_longest_range(const rules *rules) {
    fixed ratio = 0;
    for (int i = 0; i < CHASSIS_COUNT; i++)
        ratio =
            int_max(ratio, int_max(chassis_defs[i]->plain.range, chassis_defs[i]->charged.range));
    return fixed_mul(rules->blaster_range, ratio);
}

int32_t chassis_cooldown(int32_t chassis, action_id action, const rules *rules) {
    return chassis_shorten(chassis, action, action_timing_of(action, rules).cooldown, rules);
}
