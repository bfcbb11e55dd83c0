/* The blaster's timing. */
#include "common/game/weapon.h"
#include "tests/support/check.h"

static rules default_rules;
static weapon gun;
static volley last;

static int reset_gun(void **state) {
    (void)state;
    default_rules = rules_default();
    gun = (weapon){0};
    return 0;
}

#define GUN_TEST(name) cmocka_unit_test_setup(name, reset_gun)

/* Returns the shots fired. */
static int hold_trigger(bool trigger, int ticks) {
    int shots = 0;
    while (ticks-- > 0)
        shots += weapon_step(&gun, trigger, &default_rules, &last);
    return shots;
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

int main(void) {
    const struct CMUnitTest tests[] = {
        GUN_TEST(a_tap_fires_one_plain_shot_at_once),
        GUN_TEST(a_tap_during_the_reload_fires_when_it_ends),
        GUN_TEST(the_fastest_tapping_fires_once_a_reload_and_the_count_wraps),
        GUN_TEST(a_hold_charges_a_larger_shot_that_leaves_on_release),
        GUN_TEST(a_charge_let_go_during_the_reload_fires_when_it_ends_and_no_stronger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
