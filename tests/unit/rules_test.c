/* The table of tunable numbers. */
#include <locale.h>
#include <stdio.h>

#include "common/game/weapon.h"
#include "common/os/child.h"
#include "common/os/process.h"
#include "server/game/mode.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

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
    rules rules;
    for (int i = 0; i < RULE_COUNT; i++) {
        char assignment[64];
        snprintf(assignment, sizeof assignment, "%s=%.10g", limits[i].name,
                 highest ? limits[i].high : limits[i].low);
        assert_true(rules_assign(&rules, assignment, &why));
    }
    assert_true(rules_in_range(&rules));
    return rules;
}

TEST(the_defaults_are_in_range_and_the_sandbox_has_its_long_effects) {
    rules fight = rules_default(), sandbox = mode_rules(modes[MODE_SANDBOX]);
    assert_true(rules_in_range(&fight) && rules_in_range(&sandbox));
    assert_true(sandbox.stun_time == 198 && sandbox.slow_time == 840 &&
                sandbox.respawn_time == 180);
    assert_int_equal(sandbox.slow_ratio, FIXED(0.3));
}

TEST(values_are_given_in_seconds_and_cells) {
    rules rules = rules_default();
    assert_true(rules_assign(&rules, "stun_time=1.5", &why) && rules.stun_time == 90);
    assert_true(rules_assign(&rules, "Walk_Speed = 15", &why) && rules.walk_speed == FIXED(0.25));
    assert_true(rules_assign(&rules, "blaster_range=2.5", &why) &&
                rules.blaster_range == FIXED(2.5));
    assert_true(rules_assign(&rules, "score_limit=0", &why) && rules.score_limit == 0);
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
    rules rules = rules_default(), before = rules;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(rules_assign(&rules, cases[i][0], &why));
        assert_contains(why.text, cases[i][1]);
    }
    assert_memory_equal(&rules, &before, sizeof rules);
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

static void choose_german_locale(void) {
    child builder;
    const char *command[] = {"/usr/bin/localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./de", NULL};
    assert_true(child_start(&builder, command, NULL, &why));
    for (int exit_status; !child_has_ended(&builder, &exit_status);)
        process_sleep_until(process_now() + 0.01);
    child_stop(&builder);
    setenv("LOCPATH", ".", true);
    assert_non_null(setlocale(LC_NUMERIC, "de"));
    assert_string_equal(localeconv()->decimal_point, ",");
}

TEST(decimals_take_a_point_in_a_locale_that_has_a_comma) {
    choose_german_locale();
    rules rules = rules_default();
    assert_true(rules_assign(&rules, "view_width=40.5", &why));
    assert_string_equal(rules_show(&rules, 0).text, "40.5");
    assert_false(rules_assign(&rules, "walk_speed=7,5", &why));
    assert_contains(why.text, "from 0.5 to 24");
    setlocale(LC_NUMERIC, "C");
}

TEST(a_limit_shorter_than_a_tick_is_still_a_limit) {
    rules rules = rules_default();
    assert_true(rules_assign(&rules, "time_limit=0.001", &why));
    assert_int_equal(rules.time_limit, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_are_in_range_and_the_sandbox_has_its_long_effects),
        cmocka_unit_test(values_are_given_in_seconds_and_cells),
        cmocka_unit_test(a_bad_assignment_is_explained_and_changes_nothing),
        cmocka_unit_test(no_allowed_value_outruns_a_cell_or_a_shots_fields_or_divides_by_zero),
        SCRATCH_TEST(decimals_take_a_point_in_a_locale_that_has_a_comma),
        cmocka_unit_test(a_limit_shorter_than_a_tick_is_still_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
