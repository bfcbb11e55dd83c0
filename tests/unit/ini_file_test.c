/* INI files, however they were typed or saved. */
#include <stdio.h>
#include <string.h>

#include "common/program/ini_file.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static char seen[1024];

static bool note_entry(void *context, const ini_entry *entry, problem *why) {
    (void)context;
    size_t used = strlen(seen);
    snprintf(seen + used, sizeof seen - used, "%s.%s=<%s>", entry->section, entry->key,
             entry->value);
    return strcmp(entry->key, "bad") != 0 || FAIL(why, "refused");
}

/* The entries, or what is wrong. */
static const char *read_text(const char *text) {
    static problem why;
    bytes contents = scratch_contents(text, strlen(text));
    seen[0] = '\0';
    bool parsed = ini_file_parse(&contents, note_entry, NULL, &why);
    free(contents.data);
    return parsed ? seen : why.text;
}

TEST(the_same_file_reads_the_same_however_it_was_saved) {
    const char *forms[] = {
        "[map]\na = 1\nb = two words\n",
        "[map]\r\na = 1\r\nb = two words\r\n",
        "[map]\ra = 1\rb = two words",
        "\xef\xbb\xbf[map]\na=1\nb:two words",
        "[ Map ]\n  A = 1\n\tB = two words  \n",
        "[map]\na = \"1\"\nb = 'two words'\n",
        "[map]\na\u00a0=\u00a01\nb = two\u00a0words\n",
        "# caf\xe9\n[map] ; here\n\n  ; a = 5\na = 1 ; one\nb = \"two words\" # two\n",
        "[map]\na = 1 # one\n\f b = two words\t; two\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(read_text(forms[i]), "map.a=<1>map.b=<two words>");
}

TEST(a_value_may_hold_the_marks_of_a_comment_and_of_a_quotation) {
    assert_string_equal(read_text("a = Arena #2"), ".a=<Arena #2>");
    assert_string_equal(read_text("a = #"), ".a=<#>");
    assert_string_equal(read_text("a = x;y=z:w"), ".a=<x;y=z:w>");
    assert_string_equal(read_text("a = \" x ; y # z \""), ".a=< x ; y # z >");
    assert_string_equal(read_text("a = \"say \"hi\"\""), ".a=<say \"hi\">");
    assert_string_equal(read_text("a = 'Tis Bob's"), ".a=<'Tis Bob's>");
    assert_string_equal(read_text("a = \""), ".a=<\">");
}

TEST(a_value_may_be_empty) {
    assert_string_equal(read_text("a =\nb = \"\"\nc = ; none"), ".a=<>.b=<>.c=<>");
}

TEST(the_first_mistake_is_named_by_its_line) {
    assert_contains(read_text("a = 1\r\n\r\nnonsense\r\nbad = 1"), "line 3: expected '[section]'");
    assert_contains(read_text("[map\n"), "line 1: expected");
    assert_string_equal(read_text("\nbad = 1\nnonsense\nb = 2"), "line 2: refused");
    assert_string_equal(seen, ".bad=<1>");
}

TEST(a_value_in_another_encoding_is_refused_not_garbled) {
    assert_contains(read_text("a = 1\nb = caf\xe9"), "line 2: this is not UTF-8");
}

TEST(a_line_of_any_length_is_read_whole_and_harms_no_other) {
    for (int length = 1; length < 600; length++) {
        char text[1024], expected[1024];
        snprintf(text, sizeof text, "#%*sa = 1\nb = 2", length, "");
        assert_string_equal(read_text(text), ".b=<2>");
        snprintf(text, sizeof text, "a = %0*d\nb = 2", length, 0);
        snprintf(expected, sizeof expected, ".a=<%0*d>.b=<2>", length, 0);
        assert_string_equal(read_text(text), expected);
    }
}

static bool note_prose(void *context, const ini_entry *entry, problem *why) {
    (void)context, (void)why;
    snprintf(seen, sizeof seen, "%s|%s", entry->prose, entry->comment);
    return true;
}

TEST(prose_keeps_its_hashes_and_winks) {
    const char *cases[][2] = {{"a = hi # there", "hi # there|"},
                              {"a = have fun ;)", "have fun ;)|"},
                              {"a = room # 2 ; upstairs", "room # 2|; upstairs"},
                              {"a = \"x ;y\" # quoted", "x ;y|"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        bytes contents = scratch_contents(cases[i][0], strlen(cases[i][0]));
        assert_true(ini_file_parse(&contents, note_prose, NULL, &(problem){""}));
        assert_string_equal(seen, cases[i][1]);
        free(contents.data);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_value_may_hold_the_marks_of_a_comment_and_of_a_quotation),
        cmocka_unit_test(a_value_may_be_empty),
        cmocka_unit_test(the_first_mistake_is_named_by_its_line),
        cmocka_unit_test(a_value_in_another_encoding_is_refused_not_garbled),
        cmocka_unit_test(a_line_of_any_length_is_read_whole_and_harms_no_other),
        cmocka_unit_test(prose_keeps_its_hashes_and_winks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
