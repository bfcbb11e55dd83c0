#include "common/game/weapon.h"

/* However near it lands, a shell gives this much warning. */
enum { LOB_TICKS_MIN = TICK_HZ * 2 / 5 };

int32_t weapon_power(const weapon *weapon, const rules *rules) {
    return int_min(weapon->charge, rules->charge_full) * SHOT_POWER_FULL / rules->charge_full;
}

bool weapon_is_charged(const weapon *weapon, const rules *rules) {
    return weapon->charge >= int_min(rules->charge_least, rules->charge_full);
}

void weapon_interrupt(weapon *weapon) {
    *weapon = (struct weapon){.reload = weapon->reload, .shots = weapon->shots};
}

static void lob(volley *volley, fixed longest, int32_t range) {
    fixed distance = range ? int_min(range * RANGE_STEP, longest) : longest / 2;
    volley->life = int_clamp(distance / volley->speed, LOB_TICKS_MIN, SHOT_LIFE_MAX);
    volley->speed = int_max(distance / volley->life, 1);
}

volley weapon_volley(int32_t chassis, int32_t power, const input *controls, const rules *rules) {
    const gun_def *gun = power ? &chassis_defs[chassis]->charged : &chassis_defs[chassis]->plain;
    fixed strength = power ? FIXED_ONE * power / SHOT_POWER_FULL : FIXED_ONE;
    fixed speed = fixed_mul(power ? rules->charged_speed : rules->blaster_speed, gun->speed);
    volley volley = {.kind = (int32_t)gun->kind,
                     .power = power,
                     .heading = angle_wrap(controls->aim - gun->spread * (gun->count - 1) / 2),
                     .spread = gun->spread,
                     .speed = int_clamp(speed, 1, SHOT_SPEED_MAX),
                     .count = gun->count,
                     .damage = fixed_share(power ? rules->charged_damage : rules->blaster_damage,
                                           fixed_mul(gun->damage, strength)),
                     .shove = fixed_mul(gun->shove, strength)};
    volley.life = int_clamp(gun_reach(gun, controls->aim, rules) / volley.speed, 1, SHOT_LIFE_MAX);
    if (flight_motion(volley.kind) == MOTION_LOBBED)
        lob(&volley, gun_range(gun, rules), controls->range);
    return volley;
}

static bool is_nearly_loaded(const weapon *weapon, const rules *rules) {
    return weapon->reload <= rules->blaster_reload;
}

static void read_triggers(weapon *weapon, int32_t buttons, const rules *rules) {
    int32_t pressed = buttons & ~weapon->held;
    bool charging = buttons & (BUTTON_FIRE | BUTTON_CHARGE);
    weapon->held = buttons & BUTTONS_TRIGGER;
    weapon->released |= !charging && weapon_is_charged(weapon, rules);
    if (!charging && !weapon->released)
        weapon->charge = 0;
    /* Someone who has let go of the automatic trigger does not want a shot much later. */
    bool autofires = buttons & BUTTON_AUTOFIRE && !charging && !weapon->released &&
                     (weapon->reload == 0 || (pressed && is_nearly_loaded(weapon, rules)));
    weapon->queued |=
        (pressed & BUTTON_FIRE && weapon->charge == 0) || (autofires && !weapon->aiming);
}

/* Returns whether the plain shot is due. */
static bool aim(weapon *weapon, int32_t chassis) {
    if (weapon->aiming > 0)
        return count_down(&weapon->aiming);
    if (weapon->reload > 0 || !weapon->queued)
        return false;
    weapon->queued = false;
    weapon->aiming = chassis_defs[chassis]->aim_ticks;
    return weapon->aiming == 0;
}

bool weapon_step(weapon *weapon, int32_t chassis, const input *controls, const rules *rules,
                 volley *volley) {
    count_down(&weapon->reload);
    read_triggers(weapon, controls->buttons, rules);
    bool charged = weapon->released && weapon->reload == 0;
    bool fires = charged || (!weapon->released && aim(weapon, chassis));
    if (fires) {
        int32_t power = charged ? int_max(weapon_power(weapon, rules), 1) : 0;
        *volley = weapon_volley(chassis, power, controls, rules);
        volley->number = weapon->shots = (weapon->shots + 1) & SHOT_NUMBER_MAX;
        weapon->reload = chassis_reload(chassis, rules);
        weapon->released = weapon->charge = 0;
    }
    if (weapon->held & (BUTTON_FIRE | BUTTON_CHARGE) && !charged && !weapon->released &&
        !weapon->queued && !weapon->aiming && is_nearly_loaded(weapon, rules))
        weapon->charge = int_min(weapon->charge + 1, rules->charge_full);
    return fires;
}
