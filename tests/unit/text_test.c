/* Text that people typed. */
#include <string.h>

#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/base/text.h"
#include "tests/support/check.h"

static problem why;

static const char *cleaned(const char *raw, size_t capacity) {
    static char clean[64];
    text_clean(clean, capacity, raw);
    return clean;
}

TEST(any_script_is_kept) {
    const char *names[] = {"Ada Lovelace",  "Żółć",     "Мария", "玩家",
                           "می\u200cخواهم", "👩\u200d🚀", "%s$(x)"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_string_equal(cleaned(names[i], 64), names[i]);
}

TEST(nothing_can_steer_a_terminal_or_start_a_new_line) {
    assert_string_equal(cleaned("a\x1b[2Jb\x7f\a", 64), "a[2Jb");
    assert_string_equal(cleaned("a\r\nb\u2028c\u2029", 64), "abc");
    assert_string_equal(cleaned("a\xc2\x9b"
                                "b",
                                64),
                        "ab");
}

TEST(direction_overrides_and_invisible_characters_are_dropped) {
    assert_string_equal(cleaned("ad\u202emin\u202c\u200b\ufeff", 64), "admin");
}

TEST(blanks_of_any_kind_are_trimmed) {
    assert_string_equal(cleaned(" \u00a0\t a b \u3000", 64), "a b");
    assert_string_equal(cleaned("\u200d \u2003\u200c", 64), "");
    assert_memory_equal(cleaned("a   ", 64), "a\0\0\0", 5);
}

TEST(bytes_that_are_not_utf8_become_question_marks) {
    assert_string_equal(cleaned("caf\xe9", 64), "caf?");
    assert_string_equal(cleaned("\xc0\x8a", 64), "??");      /* An overlong line feed. */
    assert_string_equal(cleaned("\xed\xa0\x80", 64), "???"); /* A surrogate. */
    assert_false(text_is_utf8("caf\xe9"));
    assert_true(text_is_utf8("café"));
}

TEST(long_text_is_cut_between_characters) {
    assert_string_equal(cleaned("玩家玩家", 7), "玩家");
    assert_string_equal(cleaned("玩家玩家", 6), "玩");
    assert_string_equal(cleaned("ab cd", 4), "ab");
    assert_string_equal(cleaned("a", 1), "");
}

TEST(any_bytes_give_valid_text_that_a_second_cleaning_leaves_alone) {
    rng rng = {1};
    for (int i = 0; i < 20000; i++) {
        char raw[24] = "", once[16];
        for (int length = rng_below(&rng, sizeof raw); length-- > 0;)
            raw[length] = (char)rng_range(&rng, 1, 255);
        text_clean(once, sizeof once, raw);
        assert_true(text_is_utf8(once));
        assert_null(strpbrk(once, "\x1b\r\n\b"));
        assert_string_equal(cleaned(once, sizeof once), once);
    }
}

TEST(a_whole_number_must_be_all_there_and_in_range) {
    int value;
    assert_true(text_to_int("010", -5, 10, &value, &why));
    const char *wrong[] = {"",   "11",  "-6",         "1.5",
                           "3x", "0x3", "4294967297", "99999999999999999999"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(text_to_int(wrong[i], -5, 10, &value, &why));
        assert_contains(why.text, "from -5 to 10");
    }
    assert_int_equal(value, 10);
}

TEST(a_real_number_takes_a_point_and_is_finite) {
    double value;
    assert_true(text_to_real("1.5", 0, 1e9, &value, &why));
    const char *wrong[] = {"", "1,5", "nan", "inf", "-1", "1e999", "2s"};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(text_to_real(wrong[i], 0, 1e9, &value, &why));
        assert_contains(why.text, "from 0 to 1000000000");
    }
    assert_near(value, 1.5, 0);
}

TEST(a_pair_has_two_numbers_with_something_between) {
    int x = 0, y = 0;
    const char *right[] = {"3,4", "3, 4", "3 4", "3x4", "3 X 4", "3;4"};
    for (int i = 0; i < COUNT_OF(right); i++)
        assert_true(text_to_pair(right[i], 0, 9, &x, &y, &why) && x == 3 && y == 4);
    const char *wrong[] = {"", "5", "5,", "5.6", "5-6", "5,6,7", "5,10"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_true(!text_to_pair(wrong[i], 0, 9, &x, &y, &why) && x == 3 && y == 4);
}

TEST(a_choice_ignores_case_and_a_wrong_one_lists_the_rest) {
    bool value;
    assert_true(text_to_bool("ON", &value, &why) && value);
    assert_true(text_to_bool("False", &value, &why) && !value);
    assert_false(text_to_bool("maybe", &value, &why));
    assert_contains(why.text, "'maybe' is not one of: no, yes, off, on");
}

TEST(a_long_place_does_not_hide_the_cause) {
    problem_set(&why, "the cause");
    problem_locate(&why, "%3000s", "path");
    assert_contains(why.text, ": the cause");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_script_is_kept),
        cmocka_unit_test(nothing_can_steer_a_terminal_or_start_a_new_line),
        cmocka_unit_test(direction_overrides_and_invisible_characters_are_dropped),
        cmocka_unit_test(blanks_of_any_kind_are_trimmed),
        cmocka_unit_test(bytes_that_are_not_utf8_become_question_marks),
        cmocka_unit_test(long_text_is_cut_between_characters),
        cmocka_unit_test(any_bytes_give_valid_text_that_a_second_cleaning_leaves_alone),
        cmocka_unit_test(a_whole_number_must_be_all_there_and_in_range),
        cmocka_unit_test(a_real_number_takes_a_point_and_is_finite),
        cmocka_unit_test(a_pair_has_two_numbers_with_something_between),
        cmocka_unit_test(a_choice_ignores_case_and_a_wrong_one_lists_the_rest),
        cmocka_unit_test(a_long_place_does_not_hide_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
