/* Inputs on their way from a packet to the tick that they name. */
#include "server/core/sessions/input_queue.h"
#include "tests/support/check.h"

static void deliver(input_queue *queue, int32_t tick, int32_t next_tick, input wish) {
    input_queue_receive(queue, &(input_packet){.first_tick = tick, .count = 1, .inputs = {wish}},
                        next_tick);
}

TEST(an_input_waits_for_its_tick_and_cannot_be_replaced) {
    input_queue queue = {0};
    deliver(&queue, 11, 10, (input){.aim = 1});
    deliver(&queue, 11, 10, (input){.aim = 2});
    assert_int_equal(input_queue_take(&queue, 10).aim, 0);
    assert_int_equal(input_queue_take(&queue, 11).aim, 1);
}

TEST(a_missing_input_repeats_what_was_held_for_half_a_second) {
    input_queue queue = {0};
    deliver(&queue, 1, 1,
            (input){.move = {MOVE_FULL, 0}, .buttons = BUTTON_DASH, .order = ORDER_STOP});
    assert_int_equal(input_queue_take(&queue, 1).order, ORDER_STOP);
    for (int32_t tick = 2; tick < TICK_HZ; tick++) {
        input next = input_queue_take(&queue, tick);
        assert_int_equal(next.move.x, tick <= 1 + TICK_HZ / 2 ? MOVE_FULL : 0);
        assert_true(next.buttons == 0 && next.order == ORDER_NONE);
    }
}

TEST(a_late_press_or_order_still_happens_once) {
    input_queue queue = {0};
    deliver(&queue, 7, 10, (input){.buttons = BUTTON_FIRE, .order = ORDER_GOTO, .goal = {3, 4}});
    deliver(&queue, 8, 10, (input){0});
    input first = input_queue_take(&queue, 10), second = input_queue_take(&queue, 11);
    assert_true(first.buttons == BUTTON_FIRE && first.order == ORDER_GOTO && first.goal.y == 4);
    assert_true(second.buttons == 0 && second.order == ORDER_NONE);
    assert_int_equal(input_queue_report(&queue).slack, -3);
}

TEST(an_input_from_far_ahead_is_reported_and_blocks_no_other) {
    input_queue queue = {0};
    deliver(&queue, 10 + INPUT_QUEUE_TICKS, 10, (input){.aim = 1});
    assert_int_equal(input_queue_report(&queue).slack, INPUT_QUEUE_TICKS);
    deliver(&queue, 10, 10, (input){.aim = 2});
    assert_int_equal(input_queue_take(&queue, 10).aim, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_input_waits_for_its_tick_and_cannot_be_replaced),
        cmocka_unit_test(a_missing_input_repeats_what_was_held_for_half_a_second),
        cmocka_unit_test(a_late_press_or_order_still_happens_once),
        cmocka_unit_test(an_input_from_far_ahead_is_reported_and_blocks_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
