#include "common/game/weapon.h"

int32_t weapon_power(const weapon *gun, const rules *all) {
    return int_min(gun->charge, all->charge_full) * SHOT_POWER_FULL / all->charge_full;
}

static volley fire(weapon *gun, shot_kind kind, fixed speed, const rules *all) {
    gun->reload = all->blaster_reload;
    gun->queued = false;
    gun->shots = (gun->shots + 1) & SHOT_NUMBER_MAX;
    return (volley){.kind = (int32_t)kind,
                    .power = kind == SHOT_CHARGED ? weapon_power(gun, all) : 0,
                    .number = gun->shots,
                    .speed = speed,
                    .count = 1,
                    .life = int_max(all->blaster_range / speed, 1)};
}

bool weapon_step(weapon *gun, bool trigger, const rules *all, volley *fired) {
    count_down(&gun->reload);
    gun->queued |= trigger && !gun->held;
    gun->held = trigger;
    gun->released |= !trigger && gun->charge >= int_min(all->charge_least, all->charge_full);
    bool fires = gun->reload == 0 && (gun->released || gun->queued);
    if (fires)
        *fired = gun->released ? fire(gun, SHOT_CHARGED, all->charged_speed, all)
                               : fire(gun, SHOT_BLASTER, all->blaster_speed, all);
    if (fires && gun->released)
        gun->released = gun->charge = 0;
    else if (!gun->released)
        gun->charge = trigger ? int_min(gun->charge + 1, all->charge_full) : 0;
    return fires;
}
