/* The data file beside a sprite sheet, and the frame that a state shows. */
#include <string.h>

#include "common/picture/sprite_sheet.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static bool parse(const char *text, sprite_sheet_data *data, problem *why) {
    bytes contents = scratch_contents(text, strlen(text));
    bool parsed = sprite_sheet_parse(&contents, data, why);
    free(contents.data);
    return parsed;
}

TEST(a_state_plays_ranges_and_lists_in_order_and_then_loops) {
    static const int expected[] = {2, 3, 4, 9, 7, 6, 2, 3};
    sprite_sheet_data data;
    assert_true(parse("[sheet]\r\nframe = 16, 24\r\n[walk]\r\nframes = 2-4, 9, 7-6\r\nfps = 4",
                      &data, &(problem){0}));
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(sprite_sheet_frame(&data, sprite_sheet_find(&data, "walk"), (i + 0.5) / 4),
                         expected[i]);
    assert_int_equal(data.anchor_x, 8);
    assert_int_equal(data.anchor_y, 12);
    assert_null(sprite_sheet_find(&data, "run"));
    sprite_sheet_free(&data);
}

TEST(a_long_list_of_frames_is_read_whole) {
    char text[4096] = "[sheet]\nframe = 8, 8\n[walk]\nframes = 0";
    for (int i = 1; i < 500; i++)
        text_append(text, sizeof text, ", %d", i);
    sprite_sheet_data data;
    assert_true(parse(text, &data, &(problem){0}));
    assert_true(data.frames.count == 500 && data.frames.items[499] == 499);
    sprite_sheet_free(&data);
}

TEST(a_state_that_does_not_loop_holds_its_first_and_last_frames) {
    sprite_sheet_data data;
    assert_true(
        parse("[sheet]\nframe = 8, 8\n[dead]\nframes = 3-5\nloop = no\n", &data, &(problem){0}));
    assert_int_equal(sprite_sheet_frame(&data, sprite_sheet_find(&data, "dead"), -1), 3);
    assert_int_equal(sprite_sheet_frame(&data, sprite_sheet_find(&data, "dead"), 1e12), 5);
    sprite_sheet_free(&data);
}

TEST(a_state_is_a_mirror_image_only_if_it_says_so) {
    sprite_sheet_data data;
    assert_true(
        parse("[sheet]\nframe = 8, 8\n[right]\nframes = 0\n[left]\nframes = 0\nmirror = yes\n",
              &data, &(problem){0}));
    assert_false(sprite_sheet_find(&data, "right")->mirrored);
    assert_true(sprite_sheet_find(&data, "left")->mirrored);
    sprite_sheet_free(&data);
}

TEST(a_faulty_sheet_is_refused_with_its_cause) {
    static const struct {
        const char *text, *cause;
    } faults[] = {
        {"[idle]\nframes = 0\n", "frame = WIDTH, HEIGHT"},
        {"[sheet]\nframe = 8, 8\n[idle]\nfps = 3\n", "[idle] needs frames"},
        {"[sheet]\nframe = 8, 8\n[idle]\nspeed = 3\n", "no 'speed'"},
        {"[sheet]\nframe = 8, 8\n[idle]\nframes = 0-4095, 1\n", "at most 4096 frames"},
    };
    for (int i = 0; i < COUNT_OF(faults); i++) {
        problem why;
        assert_false(parse(faults[i].text, &(sprite_sheet_data){0}, &why));
        assert_contains(why.text, faults[i].cause);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_state_plays_ranges_and_lists_in_order_and_then_loops),
        cmocka_unit_test(a_long_list_of_frames_is_read_whole),
        cmocka_unit_test(a_state_that_does_not_loop_holds_its_first_and_last_frames),
        cmocka_unit_test(a_state_is_a_mirror_image_only_if_it_says_so),
        cmocka_unit_test(a_faulty_sheet_is_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
