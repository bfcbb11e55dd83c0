#include "common/game/weapon.h"

int32_t weapon_power(const weapon *gun, const rules *rules) {
    return int_min(gun->charge, rules->charge_full) * SHOT_POWER_FULL / rules->charge_full;
}

static volley fire(weapon *gun, shot_kind kind, fixed speed, const rules *rules) {
    gun->reload = rules->blaster_reload;
    gun->queued = false;
    gun->shots = (gun->shots + 1) & SHOT_NUMBER_MAX;
    return (volley){.kind = (int32_t)kind,
                    .power = kind == SHOT_CHARGED ? weapon_power(gun, rules) : 0,
                    .number = gun->shots,
                    .speed = speed,
                    .count = 1,
                    .life = int_max(rules->blaster_range / speed, 1)};
}

bool weapon_step(weapon *gun, bool trigger, const rules *rules, volley *volley) {
    count_down(&gun->reload);
    gun->queued |= trigger && !gun->held;
    gun->held = trigger;
    gun->released |= !trigger && gun->charge >= int_min(rules->charge_least, rules->charge_full);
    bool fires = gun->reload == 0 && (gun->released || gun->queued);
    if (fires)
        *volley = gun->released ? fire(gun, SHOT_CHARGED, rules->charged_speed, rules)
                                : fire(gun, SHOT_BLASTER, rules->blaster_speed, rules);
    if (fires && gun->released)
        gun->released = gun->charge = 0;
    else if (!gun->released)
        gun->charge = trigger ? int_min(gun->charge + 1, rules->charge_full) : 0;
    return fires;
}
