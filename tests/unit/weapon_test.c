/* The guns' timing. */
#include "common/base/rng.h"
#include "common/game/weapon.h"
#include "tests/support/check.h"

static rules default_rules;
static weapon gun;
static volley last;
static int32_t chassis;

static int reset_gun(void **state) {
    (void)state;
    default_rules = rules_default();
    default_rules.charge_full = 2 * TICK_HZ;
    gun = (weapon){0};
    chassis = CHASSIS_RANGER;
    return 0;
}

#define GUN_TEST(name) cmocka_unit_test_setup(name, reset_gun)

/* Returns the shots fired. */
static int hold(int32_t buttons, int ticks) {
    int shots = 0;
    while (ticks-- > 0)
        shots += weapon_step(&gun, chassis, &(input){.buttons = buttons}, &default_rules, &last);
    return shots;
}

static int hold_trigger(bool trigger, int ticks) {
    return hold(trigger ? BUTTON_FIRE : 0, ticks);
}

TEST(a_tap_fires_one_plain_shot_at_once) {
    assert_int_equal(hold_trigger(true, 1), 1);
    assert_true(last.kind == SHOT_BLASTER && last.power == 0 && last.count == 1);
    assert_near(last.speed * last.life, default_rules.blaster_range, last.speed);
    assert_int_equal(hold_trigger(true, default_rules.charge_least - 2) + hold_trigger(false, 100),
                     0);
}

TEST(a_tap_during_the_reload_fires_when_it_ends) {
    assert_int_equal(hold_trigger(true, 1) + hold_trigger(false, 1) + hold_trigger(true, 1), 1);
    assert_int_equal(hold_trigger(false, default_rules.blaster_reload - 3), 0);
    assert_int_equal(hold_trigger(false, 1), 1);
}

TEST(the_fastest_tapping_fires_once_a_reload_and_the_count_wraps) {
    int shots = 0;
    for (int tick = 0; tick < 300 * default_rules.blaster_reload; tick++)
        shots += hold_trigger(tick % 2 == 0, 1);
    assert_int_equal(shots, 300);
    assert_int_equal(last.number, 300 % (SHOT_NUMBER_MAX + 1));
}

TEST(a_hold_charges_a_larger_shot_that_leaves_on_release) {
    assert_int_equal(hold_trigger(true, default_rules.charge_full / 2) + hold_trigger(false, 1), 2);
    assert_true(last.kind == SHOT_CHARGED && last.power == SHOT_POWER_FULL / 2);
    fixed half_charged = flight_half_size(&last);
    hold_trigger(false, default_rules.blaster_reload);

    assert_int_equal(hold_trigger(true, 10 * default_rules.charge_full), 1);
    assert_int_equal(weapon_power(&gun, &default_rules), SHOT_POWER_FULL);
    assert_int_equal(hold_trigger(false, 100), 1);
    assert_true(last.power == SHOT_POWER_FULL && last.speed == default_rules.charged_speed);
    assert_true(flight_half_size(&last) > half_charged);
    assert_int_equal(weapon_power(&gun, &default_rules), 0);
}

TEST(a_charge_let_go_during_the_reload_fires_when_it_ends_and_no_stronger) {
    default_rules.blaster_reload = 2 * default_rules.charge_full;
    assert_int_equal(hold_trigger(true, default_rules.charge_full / 2) + hold_trigger(false, 5), 1);
    assert_int_equal(
        hold_trigger(true, default_rules.blaster_reload - default_rules.charge_full / 2 - 4), 1);
    assert_true(last.kind == SHOT_CHARGED && last.power == SHOT_POWER_FULL / 2);
    assert_int_equal(hold_trigger(false, 3 * default_rules.blaster_reload), 0);
}

TEST(the_automatic_trigger_fires_once_a_reload_and_never_charges) {
    assert_int_equal(hold(BUTTON_AUTOFIRE, 20 * default_rules.blaster_reload), 20);
    assert_true(last.power == 0 && gun.charge == 0);
    assert_int_equal(hold(0, 100), 0);
}

TEST(the_charge_button_fires_nothing_until_it_is_let_go_and_outranks_the_automatic_trigger) {
    assert_int_equal(hold(BUTTON_CHARGE, default_rules.charge_least - 1) + hold(0, 100), 0);
    assert_int_equal(hold(BUTTON_CHARGE | BUTTON_AUTOFIRE, default_rules.charge_full), 0);
    assert_int_equal(hold(BUTTON_AUTOFIRE, 1), 1);
    assert_int_equal(last.power, SHOT_POWER_FULL);
}

/* Whatever the triggers do, a lance has been aimed or charged for long enough to be seen. */
TEST(no_lance_comes_without_its_warning) {
    rng rng = {1};
    chassis = CHASSIS_LANCER;
    int warned = 0, shots = 0;
    for (int32_t tick = 0, buttons = 0; tick < 100000; tick++) {
        buttons = rng_percent(&rng, 5) ? rng_below(&rng, BUTTONS_ALL + 1) : buttons;
        if (hold(buttons, 1)) {
            assert_true(warned >= chassis_defs[chassis]->aim_ticks);
            shots++;
            warned = 0;
        }
        warned = gun.aiming || gun.charge ? warned + 1 : 0;
    }
    assert_true(shots > 500);
}

/* Repeats one hold and one rest for a minute. */
static int damage_of_rhythm(int32_t buttons, int held, int rested) {
    int damage = 0;
    gun = (weapon){0};
    for (int tick = 0; tick < 60 * TICK_HZ; tick++)
        if (hold(tick % (held + rested) < held ? buttons : 0, 1))
            damage += last.damage * last.count;
    return damage;
}

TEST(no_rhythm_of_any_trigger_hurts_faster_than_plain_fire) {
    default_rules = rules_default();
    for (chassis = 0; chassis < CHASSIS_COUNT; chassis++) {
        int plain = damage_of_rhythm(BUTTON_AUTOFIRE, 1, 0);
        for (int held = 1; held < 150; held++)
            for (int rested = 1; rested < 4; rested++) {
                assert_in_range(damage_of_rhythm(BUTTON_FIRE, held, rested), 0, plain);
                assert_in_range(damage_of_rhythm(BUTTON_CHARGE, held, rested), 0, plain);
            }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GUN_TEST(a_tap_fires_one_plain_shot_at_once),
        GUN_TEST(a_tap_during_the_reload_fires_when_it_ends),
        GUN_TEST(the_fastest_tapping_fires_once_a_reload_and_the_count_wraps),
        GUN_TEST(a_hold_charges_a_larger_shot_that_leaves_on_release),
        GUN_TEST(a_charge_let_go_during_the_reload_fires_when_it_ends_and_no_stronger),
        GUN_TEST(the_automatic_trigger_fires_once_a_reload_and_never_charges),
        GUN_TEST(
            the_charge_button_fires_nothing_until_it_is_let_go_and_outranks_the_automatic_trigger),
        GUN_TEST(no_lance_comes_without_its_warning),
        GUN_TEST(no_rhythm_of_any_trigger_hurts_faster_than_plain_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
