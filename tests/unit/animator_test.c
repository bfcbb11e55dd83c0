/* Elapsed time in, a weight out. */
#include <math.h>

#include "client/scene/animator.h"
#include "tests/support/check.h"

static float weight_at(easing curve, float order, double fraction) {
    return animator_weight(&(animator){curve, order, .start = 100, .duration = 4},
                           100 + 4 * fraction);
}

TEST(each_curve_follows_its_formula) {
    assert_near(weight_at(EASE_LINEAR, 0, 0.25), 0.25, 1e-6);
    assert_near(weight_at(EASE_IN, 2, 0.25), 0.0625, 1e-6);
    assert_near(weight_at(EASE_IN, 3, 0.5), 0.125, 1e-6);
    assert_near(weight_at(EASE_OUT, 2, 0.25), 0.5, 1e-6);
    assert_near(weight_at(EASE_OUT, 1.5F, 0.125), 0.25, 1e-6);
}

TEST(every_curve_rises_from_0_to_1_and_stays_there) {
    for (easing curve = EASE_LINEAR; curve <= EASE_OUT; curve++)
        for (int halves = 1; halves <= 12; halves++) {
            float last = 0;
            for (int percent = -50; percent <= 150; percent++) {
                float weight = weight_at(curve, (float)halves / 2, percent / 100.0);
                assert_between(weight, percent >= 100 ? 1 : last, percent <= 0 ? 0 : 1);
                last = weight;
            }
        }
}

TEST(one_with_no_duration_is_done_at_once) {
    animator instant = {EASE_OUT, 2, .start = 3};
    assert_false(animator_is_done(&instant, 2.9));
    assert_true(animator_is_done(&instant, 3));
    assert_near(animator_weight(&instant, 3), 1, 0);
}

TEST(it_is_as_precise_after_a_year) {
    animator late = {EASE_LINEAR, .start = 365 * 86400.0, .duration = 0.1};
    assert_near(animator_weight(&late, late.start + 0.001), 0.01, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_curve_follows_its_formula),
        cmocka_unit_test(every_curve_rises_from_0_to_1_and_stays_there),
        cmocka_unit_test(one_with_no_duration_is_done_at_once),
        cmocka_unit_test(it_is_as_precise_after_a_year),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
