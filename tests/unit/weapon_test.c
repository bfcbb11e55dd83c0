/* The blaster's timing. */
#include "common/game/weapon.h"
#include "tests/support/check.h"

static rules all;
static weapon gun;
static volley last;

static int fresh_gun(void **state) {
    (void)state;
    all = rules_default();
    gun = (weapon){0};
    return 0;
}

#define GUN_TEST(name) cmocka_unit_test_setup(name, fresh_gun)

/* Returns the shots fired. */
static int keep(bool trigger, int ticks) {
    int shots = 0;
    while (ticks-- > 0)
        shots += weapon_step(&gun, trigger, &all, &last);
    return shots;
}

TEST(a_tap_fires_one_plain_shot_at_once) {
    assert_int_equal(keep(true, 1), 1);
    assert_true(last.kind == SHOT_BLASTER && last.power == 0 && last.count == 1);
    assert_near(last.speed * last.life, all.blaster_range, last.speed);
    assert_int_equal(keep(true, all.charge_least - 2) + keep(false, 100), 0);
}

TEST(a_tap_during_the_reload_fires_when_it_ends) {
    assert_int_equal(keep(true, 1) + keep(false, 1) + keep(true, 1), 1);
    assert_int_equal(keep(false, all.blaster_reload - 3), 0);
    assert_int_equal(keep(false, 1), 1);
}

TEST(the_fastest_tapping_fires_once_a_reload_and_the_count_wraps) {
    int shots = 0;
    for (int tick = 0; tick < 300 * all.blaster_reload; tick++)
        shots += keep(tick % 2 == 0, 1);
    assert_int_equal(shots, 300);
    assert_int_equal(last.number, 300 % (SHOT_NUMBER_MAX + 1));
}

TEST(a_hold_charges_a_larger_shot_that_leaves_on_release) {
    assert_int_equal(keep(true, all.charge_full / 2) + keep(false, 1), 2);
    assert_true(last.kind == SHOT_CHARGED && last.power == SHOT_POWER_FULL / 2);
    fixed half_charged = flight_half_size(&last);
    keep(false, all.blaster_reload);

    assert_int_equal(keep(true, 10 * all.charge_full), 1);
    assert_int_equal(weapon_power(&gun, &all), SHOT_POWER_FULL);
    assert_int_equal(keep(false, 100), 1);
    assert_true(last.power == SHOT_POWER_FULL && last.speed == all.charged_speed);
    assert_true(flight_half_size(&last) > half_charged);
    assert_int_equal(weapon_power(&gun, &all), 0);
}

TEST(a_charge_let_go_during_the_reload_fires_when_it_ends_and_no_stronger) {
    all.blaster_reload = 2 * all.charge_full;
    assert_int_equal(keep(true, all.charge_full / 2) + keep(false, 5), 1);
    assert_int_equal(keep(true, all.blaster_reload - all.charge_full / 2 - 4), 1);
    assert_true(last.kind == SHOT_CHARGED && last.power == SHOT_POWER_FULL / 2);
    assert_int_equal(keep(false, 3 * all.blaster_reload), 0);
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
