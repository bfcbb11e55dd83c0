#include "common/game/weapon.h"

int32_t weapon_power(const weapon *weapon, const rules *rules) {
    return int_min(weapon->charge, rules->charge_full) * SHOT_POWER_FULL / rules->charge_full;
}

static volley fire(weapon *weapon, shot_kind kind, fixed speed, const rules *rules) {
    weapon->reload = rules->blaster_reload;
    weapon->queued = false;
    weapon->shots = (weapon->shots + 1) & SHOT_NUMBER_MAX;
    return (volley){.kind = (int32_t)kind,
                    .power = kind == SHOT_CHARGED ? weapon_power(weapon, rules) : 0,
                    .number = weapon->shots,
                    .speed = speed,
                    .count = 1,
                    .life = int_max(rules->blaster_range / speed, 1)};
}

bool weapon_step(weapon *weapon, bool trigger, const rules *rules, volley *volley) {
    count_down(&weapon->reload);
    weapon->queued |= trigger && !weapon->held;
    weapon->held = trigger;
    weapon->released |=
        !trigger && weapon->charge >= int_min(rules->charge_least, rules->charge_full);
    bool fires = weapon->reload == 0 && (weapon->released || weapon->queued);
    if (fires)
        *volley = weapon->released ? fire(weapon, SHOT_CHARGED, rules->charged_speed, rules)
                                   : fire(weapon, SHOT_BLASTER, rules->blaster_speed, rules);
    if (fires && weapon->released)
        weapon->released = weapon->charge = 0;
    else if (!weapon->released)
        weapon->charge = trigger ? int_min(weapon->charge + 1, rules->charge_full) : 0;
    return fires;
}
