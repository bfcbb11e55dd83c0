/* The clocks that keep a safe distance from the server's. */
#include <math.h>

#include "client/link/tick_clock.h"
#include "common/base/rng.h"
#include "tests/support/check.h"

static double local;

/* Samples a packet that arrives two ticks after the last. Returns how fast the clock ran meanwhile.
 */
static double receive_packet(tick_clock *clock, double needed) {
    double before = clock->reading;
    tick_clock_add_sample(clock, needed);
    tick_clock_advance(clock, local += 2, 2, INFINITY);
    return (clock->reading - before) / 2;
}

TEST(the_margin_covers_nearly_all_of_the_jitter_on_either_side) {
    rng rng = {1};
    for (int side = CLOCK_BEHIND; side <= CLOCK_AHEAD; side += 2) {
        tick_clock clock = tick_clock_start((clock_side)side, local, local);
        int missed = 0;
        for (int i = 0; i < 2000; i++) {
            double needed = rng_range(&rng, -300, 300) / 100.0;
            missed += i >= 100 && (needed - clock.offset) * side > 0;
            assert_between(receive_packet(&clock, needed), 0.95 - 1e-9, 1.05 + 1e-9);
        }
        assert_between(missed, 20, 120);
    }
}

TEST(one_stall_does_not_move_it) {
    tick_clock clock = tick_clock_start(CLOCK_AHEAD, local, local + 5);
    for (int i = 0; i < 200; i++)
        assert_near(receive_packet(&clock, i == 100 ? 180 : 5), 1, 1e-9);
}

TEST(it_follows_a_clock_that_drifts) {
    tick_clock clock = tick_clock_start(CLOCK_AHEAD, local, local);
    for (int i = 0; i < 5000; i++)
        receive_packet(&clock, i * -0.002);
    assert_near(clock.offset, -10, 0.2);
}

TEST(a_lasting_error_is_put_right_quickly_but_time_never_runs_back) {
    for (int change = -40; change <= 40; change += 80) {
        tick_clock clock = tick_clock_start(CLOCK_BEHIND, local, local);
        for (int i = 0; i < 130; i++)
            assert_true(receive_packet(&clock, i < 100 ? 0 : change) >= 0);
        assert_near(clock.reading - local, change, 1e-9);
    }
}

TEST(it_waits_at_its_limit) {
    tick_clock clock = tick_clock_start(CLOCK_AHEAD, 0, 10);
    tick_clock_advance(&clock, 100, 100, 50);
    assert_near(clock.reading, 50, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_margin_covers_nearly_all_of_the_jitter_on_either_side),
        cmocka_unit_test(one_stall_does_not_move_it),
        cmocka_unit_test(it_follows_a_clock_that_drifts),
        cmocka_unit_test(a_lasting_error_is_put_right_quickly_but_time_never_runs_back),
        cmocka_unit_test(it_waits_at_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
