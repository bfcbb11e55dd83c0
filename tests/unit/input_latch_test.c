/* Controls that change between ticks. */
#include "client/link/input_latch.h"
#include "common/net/state_fields.h"
#include "tests/support/check.h"
#include "tests/support/records.h"

/* 'v' presses the trigger, '^' releases it, and '|' is a tick. Gives the trigger at each tick. */
static const char *triggers(const char *script) {
    static char seen[32];
    input_latch latch = {0};
    char *next = seen;
    for (; *script; script++)
        if (*script == '|')
            *next++ = input_latch_take(&latch).buttons & BUTTON_FIRE ? '1' : '0';
        else
            input_latch_set(&latch, &(input){.buttons = *script == 'v' ? BUTTON_FIRE : 0});
    *next = '\0';
    return seen;
}

TEST(a_press_or_a_release_shorter_than_a_tick_still_counts) {
    assert_string_equal(triggers("|v||^|"), "0110");
    assert_string_equal(triggers("v^|||"), "100");
    assert_string_equal(triggers("v|^v|||"), "1011");
    assert_string_equal(triggers("v^|v^||||"), "10100");
}

TEST(a_flood_of_presses_leaves_no_queue) {
    assert_string_equal(triggers("v^v^v^v^v^|||||"), "10000");
    assert_string_equal(triggers("v^v^v^v^v|||||"), "10111");
}

TEST(an_order_and_a_dash_wait_for_a_tick_and_happen_once) {
    input_latch latch = {0};
    input_latch_set(&latch, &(input){.buttons = BUTTON_DASH,
                                     .order = ORDER_ACTION,
                                     .action = ACTION_SLOW,
                                     .target = 9});
    input_latch_set(&latch, &(input){.move = {MOVE_FULL, 0}, .aim = 7});
    input first = input_latch_take(&latch), second = input_latch_take(&latch);
    input ordered = {.aim = 7,
                     .buttons = BUTTON_DASH,
                     .order = ORDER_ACTION,
                     .action = ACTION_SLOW,
                     .target = 9};
    input held = {{MOVE_FULL, 0}, .aim = 7};
    assert_memory_equal(&first, &ordered, sizeof first);
    assert_memory_equal(&second, &held, sizeof second);
}

TEST(any_controls_give_an_input_that_can_be_sent) {
    rng rng = {1};
    input_latch latch = {0};
    for (int round = 0; round < 1000; round++) {
        input wild;
        for (size_t i = 0; i < sizeof wild; i++)
            ((uint8_t *)&wild)[i] = (uint8_t)rng_next(&rng);
        input_latch_set(&latch, &wild);
        input taken = input_latch_take(&latch);
        assert_true(records_in_range(&input_schema, &taken));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_or_a_release_shorter_than_a_tick_still_counts),
        cmocka_unit_test(a_flood_of_presses_leaves_no_queue),
        cmocka_unit_test(an_order_and_a_dash_wait_for_a_tick_and_happen_once),
        cmocka_unit_test(any_controls_give_an_input_that_can_be_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
