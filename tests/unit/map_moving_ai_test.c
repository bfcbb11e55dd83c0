/* The grids of the Moving AI benchmarks. */
#include "tests/support/check.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"

#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"

TEST(each_kind_of_cell_is_open_or_blocked) {
    maps_load(SAMPLES "map/cave.map");
    assert_string_equal(maps_plan(), "#####/....#/###.#");
}

TEST(a_grid_is_read_as_an_editor_leaves_it) {
    maps_load_text(
        "\xef\xbb\xbf\r\nType octile\r\nwidth\t3 \r\n\r\nHeight 2\r\nmap\r\n .@. \r\n\r\n@..",
        NULL);
    assert_string_equal(maps_plan(), ".#./#..");
}

TEST(a_bad_grid_is_refused_with_its_line) {
    const char *cases[][2] = {
        {"type octile\nheight 2\nmap\n", "line 3: expected the lines"},
        {"type octile\nheight 4097\n",
         "line 2: height: '4097' is not a whole number from 1 to 4096"},
        {"type octile\nheight 4096\nwidth 4096\nmap\n.", "too short for a map of 4096x4096"},
        {HEADER "...\n.x.\n", "line 6, column 2: 'x' is not a cell"},
        {HEADER "...\n..\n", "line 6, column 3: this row has 2 cells"},
        {HEADER "...\n", "the file ends after 1 rows"},
        {HEADER "...\n...\n...\n", "line 7: there are more rows"},
        {HEADER "@@@\n@@@\n", "the map has no floor"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(maps_load_text(cases[i][0], NULL), cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_kind_of_cell_is_open_or_blocked),
        SCRATCH_TEST(a_grid_is_read_as_an_editor_leaves_it),
        SCRATCH_TEST(a_bad_grid_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, maps_forget);
}
