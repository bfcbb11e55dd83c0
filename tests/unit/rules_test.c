/* The table of tunable numbers. */
#include <stdio.h>

#include "common/motion/weapon.h"
#include "tests/support/check.h"

static problem why;

static const struct {
    const char *name;
    double low, high;
} limits[] = {
#define LIMIT(name, unit, low, high, ...) {#name, low, high},
    RULES(LIMIT)
#undef LIMIT
};

static rules all_at_limit(bool highest) {
    rules all;
    for (int i = 0; i < RULE_COUNT; i++) {
        char assignment[64];
        snprintf(assignment, sizeof assignment, "%s=%.10g", limits[i].name,
                 highest ? limits[i].high : limits[i].low);
        assert_true(rules_assign(&all, assignment, &why));
    }
    assert_true(rules_in_range(&all));
    return all;
}

TEST(the_defaults_are_in_range_and_the_sandbox_has_its_long_effects) {
    rules fight = rules_default(false), sandbox = rules_default(true);
    assert_true(rules_in_range(&fight) && rules_in_range(&sandbox));
    assert_true(sandbox.stun_time == 198 && sandbox.slow_time == 840 &&
                sandbox.respawn_time == 180);
    assert_int_equal(sandbox.slow_ratio, FIXED(0.3));
}

TEST(values_are_given_in_seconds_and_cells) {
    rules all = rules_default(false);
    assert_true(rules_assign(&all, "stun_time=1.5", &why) && all.stun_time == 90);
    assert_true(rules_assign(&all, "Walk_Speed = 15", &why) && all.walk_speed == FIXED(0.25));
    assert_true(rules_assign(&all, "blaster_range=2.5", &why) && all.blaster_range == FIXED(2.5));
    assert_true(rules_assign(&all, "score_limit=0", &why) && all.score_limit == 0);
}

TEST(a_bad_assignment_is_explained_and_changes_nothing) {
    const char *cases[][2] = {
        {"health", "'health' is not KEY=VALUE"},
        {"helth=1", "there is no rule 'helth'"},
        {"heal=1", "there is no rule 'heal'"},
        {"=1", "there is no rule ''"},

        {"health=1.5", "health: '1.5' is not a whole number from 1 to 10000"},
        {"health=", "health: '' is not"},
        {"walk_speed=25", "walk_speed: '25' is not a number from 0.5 to 24"},
        {"walk_speed=nan", "walk_speed: 'nan' is not"},
    };
    rules all = rules_default(false), before = all;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(rules_assign(&all, cases[i][0], &why));
        assert_contains(why.text, cases[i][1]);
    }
    assert_memory_equal(&all, &before, sizeof all);
}

TEST(no_allowed_value_outruns_a_cell_or_a_shots_fields_or_divides_by_zero) {
    rules least = all_at_limit(false), most = all_at_limit(true);
    assert_true(fixed_mul(most.walk_speed, most.chase_ratio) < FIXED_ONE);
    assert_true(most.dash_speed < FIXED_ONE && most.magnet_speed < FIXED_ONE &&
                most.missile_speed < FIXED_ONE);
    assert_true(int_max(most.blaster_speed, most.charged_speed) <= SHOT_SPEED_MAX);
    assert_true(most.blaster_range / int_min(least.blaster_speed, least.charged_speed) <=
                SHOT_LIFE_MAX);
    assert_true(least.walk_ramp > 0 && least.charge_full > 0 && least.orb_lap > 0 &&
                least.dash_time > 0);
    least.health--;
    most.time_limit++;
    assert_false(rules_in_range(&least) || rules_in_range(&most));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_in_range_and_the_sandbox_has_its_long_effects),
        cmocka_unit_test(values_are_given_in_seconds_and_cells),
        cmocka_unit_test(a_bad_assignment_is_explained_and_changes_nothing),
        cmocka_unit_test(no_allowed_value_outruns_a_cell_or_a_shots_fields_or_divides_by_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
