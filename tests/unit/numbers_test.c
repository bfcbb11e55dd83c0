/* Integer vectors, angles, random numbers and percentiles, against floating point. */
#include <math.h>

#include "common/base/angle.h"
#include "common/base/rng.h"
#include "common/program/stats.h"
#include "tests/support/check.h"

/* From a hair's breadth to the diagonal of the largest map. */
static vec2 any_vector(rng *rng) {
    int32_t reach = 1 << rng_range(rng, 1, 22);
    int32_t x = rng_range(rng, -reach, reach);
    return (vec2){x, rng_range(rng, -reach, reach)};
}

TEST(a_length_is_the_true_one_rounded_down) {
    rng rng = {1};
    for (int i = 0; i < 50000; i++) {
        vec2 v = any_vector(&rng);
        assert_int_equal(vec2_length(v), (int)sqrt((double)vec2_dot(v, v)));
    }
}

TEST(resizing_keeps_the_direction) {
    rng rng = {2};
    for (int i = 0; i < 50000; i++) {
        vec2 v = any_vector(&rng);
        fixed length = rng_below(&rng, FIXED_ONE);
        vec2 resized = vec2_resize(v, length);
        double scale = vec2_is_zero(v) ? 0 : length / hypot(v.x, v.y);
        assert_near(resized.x, v.x * scale, 1 + length / 100.0);
        assert_near(resized.y, v.y * scale, 1 + length / 100.0);
    }
}

TEST(approaching_arrives_exactly_even_by_the_smallest_steps) {
    rng rng = {3};
    for (int i = 0; i < 200; i++) {
        vec2 at = {0}, goal = angle_vector(rng_below(&rng, ANGLE_TURN), 500);
        for (int step = 0; step < 500; step++)
            at = vec2_approach(at, goal, 2);
        assert_true(vec2_equal(at, goal));
    }
}

TEST(every_direction_matches_the_circle_and_reads_back) {
    enum { LENGTH = 10000 };
    for (angle a = -ANGLE_TURN; a < 2 * ANGLE_TURN; a++) {
        vec2 v = angle_vector(a, LENGTH);
        assert_near(v.x, LENGTH * cos(a * 2 * M_PI / ANGLE_TURN), 3);
        assert_near(v.y, LENGTH * sin(a * 2 * M_PI / ANGLE_TURN), 3);
        assert_between(angle_between(a, angle_of(v)), -1, 1);
    }
}

TEST(the_axes_are_exact_and_angles_grow_clockwise) {
    const vec2 axes[] = {{700, 0}, {0, 700}, {-700, 0}, {0, -700}};
    for (int i = 0; i < 4; i++) {
        assert_true(vec2_equal(angle_vector(i * ANGLE_QUARTER, 700), axes[i]));
        assert_int_equal(angle_of(axes[i]), i * ANGLE_QUARTER);
    }
}

TEST(a_turn_goes_the_short_way_round) {
    assert_int_equal(angle_approach(10, ANGLE_TURN - 100, 30), ANGLE_TURN - 20);
    assert_int_equal(angle_approach(ANGLE_TURN - 10, 5, 30), 5);
}

TEST(the_generator_is_splitmix64) {
    rng rng = {0};
    assert_true(rng_next(&rng) == 0xe220a8397b1dcdafU);
    assert_true(rng_next(&rng) == 0x6e789e6aa1b965f4U);
}

TEST(a_range_is_covered_evenly_with_both_ends) {
    rng rng = {4};
    int seen[7] = {0};
    for (int i = 0; i < 70000; i++)
        seen[rng_range(&rng, -3, 3) + 3]++;
    for (int i = 0; i < 7; i++)
        assert_near(seen[i], 10000, 400);
}

TEST(percentiles_are_good_to_one_percent) {
    static timings timings;
    assert_near(timings_percentile(&timings, 0.5), 0, 0);
    for (int i = 1; i <= 1000; i++)
        timings_add(&timings, i * 1e-3);
    assert_near(timings_percentile(&timings, 0.50), 0.50, 0.0050);
    assert_near(timings_percentile(&timings, 0.99), 0.99, 0.0099);
    assert_near(timings_percentile(&timings, 1), 1, 0);
    timings_add(&timings, 0);
    timings_add(&timings, 1e9);
    assert_near(timings_percentile(&timings, 0.50), 0.50, 0.0050);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_length_is_the_true_one_rounded_down),
        cmocka_unit_test(resizing_keeps_the_direction),
        cmocka_unit_test(approaching_arrives_exactly_even_by_the_smallest_steps),
        cmocka_unit_test(every_direction_matches_the_circle_and_reads_back),
        cmocka_unit_test(the_axes_are_exact_and_angles_grow_clockwise),
        cmocka_unit_test(a_turn_goes_the_short_way_round),
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(a_range_is_covered_evenly_with_both_ends),
        cmocka_unit_test(percentiles_are_good_to_one_percent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
