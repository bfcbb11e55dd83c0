/* A layer as people and spreadsheets save it, and what they are told when it is wrong. */
#include <stdio.h>
#include <string.h>

#include "common/formats/map_csv.h"
#include "common/os/file_path.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static problem why;
static csv_layer layer;

static int forget_layer(void **state) {
    (void)state;
    free(layer.tiles.items);
    free(layer.kinds.items);
    layer = (csv_layer){0};
    return 0;
}

static bool parse_bytes(const char *data, size_t size, tile_bounds bounds) {
    forget_layer(NULL);
    bytes contents = scratch_contents(data, size);
    csv_layer parsed;
    bool accepted = map_csv_parse(&contents, bounds, &parsed, &why);
    free(contents.data);
    if (accepted) {
        layer = parsed;
        problem_set(&why, "accepted as %dx%d", layer.width, layer.height);
    }
    return accepted;
}

/* Returns a word for success, or else what is wrong. */
static const char *parse(const char *text) {
    parse_bytes(text, strlen(text), (tile_bounds){0});
    return why.text;
}

static void assert_reads_as_clean(const char *text) {
    const tile tiles[] = {
        tile_at(2, 1), tile_at(3, 1), tile_at(0, 12), TILE_NONE, tile_at(4, 0) | TILE_FLIP_H,
        TILE_NONE};
    assert_string_equal(parse(text), "accepted as 3x2");
    assert_memory_equal(layer.tiles.items, tiles, sizeof tiles);
    assert_memory_equal(layer.kinds.items, ((uint8_t[]){1, 0, 1, 0, 0, 1}), 6);
}

#define CLEAN "2-1,3_1,0-12\n_,4_0h,-\n"

TEST(a_cell_gives_its_tile_and_whether_it_is_a_wall) {
    assert_reads_as_clean(CLEAN);
    assert_string_equal(parse("4095_4095hVd"), "accepted as 1x1");
    assert_int_equal(layer.tiles.items[0],
                     tile_at(4095, 4095) | TILE_FLIP_H | TILE_FLIP_V | TILE_FLIP_D);
}

TEST(any_line_end_and_a_byte_order_mark_are_read) {
    assert_reads_as_clean("2-1,3_1,0-12\r\n_,4_0h,-");
    assert_reads_as_clean("2-1,3_1,0-12\r_,4_0h,-\r");
    assert_reads_as_clean("2-1,3_1,0-12\r\r\n_,4_0h,-\r\r\n");
    assert_reads_as_clean("\xef\xbb\xbf" CLEAN);
}

TEST(semicolons_tabs_and_a_sep_line_are_read) {
    assert_reads_as_clean("2-1;3_1;0-12\n_;4_0h;-\n");
    assert_reads_as_clean("2-1\t3_1\t0-12\n_\t4_0h\t-\n");
    assert_reads_as_clean("sep=;\r\n2-1;3_1;0-12\r\n_;4_0h;-\r\n");
    assert_reads_as_clean("\"sep=|\"\n2-1|3_1|0-12\n_|4_0h|-\n");
    assert_reads_as_clean("sep=,\n" CLEAN);
}

TEST(quotes_spaces_and_leading_zeros_are_ignored) {
    assert_reads_as_clean("\"2-1\",\"3_1\",\" 0-12 \"\n\"_\", \"4_0h\" ,\"-\"\n");
    assert_reads_as_clean(" 2-1 ,  3_1,\t0-12\n   _ , 4_0h,   - \n");
    assert_reads_as_clean("2-1,\t\t3_1,\t\t0-12\n_,\t\t4_0h,\t\t-\n");
    assert_reads_as_clean("2-1\u00a0,\u00a03_1,0-12\n_,4_0h,-\n");
    assert_reads_as_clean("02-01,003_001,00-12\n_,04_00H,-\n");
}

TEST(empty_rows_and_columns_around_the_map_are_ignored) {
    assert_reads_as_clean("2-1,3_1,0-12,,\n_,4_0h,-,\n");
    assert_reads_as_clean("\n,,\n" CLEAN ",,\n\n \n");
    assert_reads_as_clean(",,,,\n,,2-1,3_1,0-12\n,,_,4_0h,-\n");
}

TEST(a_title_or_headings_above_the_map_are_ignored) {
    assert_reads_as_clean("My map\n" CLEAN);
    assert_reads_as_clean("Lab\n---\n" CLEAN);
    assert_reads_as_clean("------\n" CLEAN);
    assert_reads_as_clean("Lab-2,,\n,,\n" CLEAN);
    assert_reads_as_clean("Level 1,saved,2026-02-01\n" CLEAN);
    assert_reads_as_clean("\"Two\nlines, too\"\nColumn1,Column2,Column3\n" CLEAN);
    assert_reads_as_clean("Caf\xe9\n" CLEAN);
    assert_reads_as_clean("One, two, three, four, five, six\n2-1;3_1;0-12\n_;4_0h;-\n");
}

TEST(a_date_is_refused_with_its_place_and_the_way_to_avoid_it) {
    const char *dates[] = {"1-Feb",      "Feb-01",     "Jan-00",
                           "2/1/2026",   "02/01/26",   "2/1",
                           "01.02.2026", "2026-02-01", "2026-02-01 00:00:00",
                           "01. Feb",    "1-févr.",    "1-Feb-26",
                           "2月1日",     "46054"};
    for (int i = 0; i < COUNT_OF(dates); i++) {
        char text[128];
        snprintf(text, sizeof text, "_,_,_\n_,_,%s\n", dates[i]);
        assert_contains(parse(text), "row 2, column 3: ");
        assert_contains(why.text, dates[i]);
        assert_contains(why.text, "is a date");
        assert_contains(why.text, "Format the cells as text");
    }
}

TEST(a_spoiled_first_row_is_never_taken_for_a_title) {
    assert_contains(parse("1-Feb,1-Feb,1-Feb\n" CLEAN), "row 1, column 1: '1-Feb' is a date");
    assert_contains(parse("1-Feb,3_1,3_1\n" CLEAN), "row 1, column 1: '1-Feb' is a date");
    assert_contains(parse("46054,46054,46054\n" CLEAN), "row 1, column 1: '46054' is a date");
    assert_contains(parse("1-Feb\n3_1\n"), "row 1, column 1: '1-Feb' is a date");
    assert_contains(parse("2-1;2-1;2-1\n" CLEAN), "row 1, column 1: '2-1;2-1;2-1' is not a cell");
    assert_contains(parse("-;-;-\n" CLEAN), "row 1, column 1: '-;-;-' is not a cell");
    assert_contains(parse("a-1,b-1,c-1\n" CLEAN), "row 1, column 1: 'a-1' is not a cell");
    assert_contains(parse("wall,wall,wall\n" CLEAN), "row 1, column 1: 'wall' is not a cell");
    assert_contains(parse("My map\n#,#,#\n" CLEAN), "row 2, column 1: '#' is not a cell");
    assert_contains(parse("–,–,–\n" CLEAN), "row 1, column 1: '–' is not a cell");
    const char *unseparated[] = {"---", "- _ -", "-.-.-", "###"};
    for (int i = 0; i < COUNT_OF(unseparated); i++)
        assert_contains(parse(file_path_of("%s\n" CLEAN, unseparated[i]).text),
                        file_path_of("row 1, column 1: '%s' is not a cell", unseparated[i]).text);
    assert_contains(parse("wall,3_1,3_1\n" CLEAN), "row 1, column 1: 'wall' is not a cell");
}

TEST(a_mistyped_cell_is_refused_not_guessed) {
    const char *typos[] = {"3",    "3_",     "_1",  "3-x",  "3-1hvx", "3__1",
                           "3 _1", "4096_0", "2–1", "wall", "--"};
    for (int i = 0; i < COUNT_OF(typos); i++) {
        char text[128];
        snprintf(text, sizeof text, "Title\n_,_\n_,%s\n", typos[i]);
        assert_contains(parse(text), "row 3, column 2: ");
        assert_contains(why.text, "is not a cell; write COLUMN_ROW");
    }
    assert_contains(parse("1,1,1\n1,0,1\n"), "row 1, column 1: '1' is not a cell");
    assert_contains(parse(CLEAN "The end\n"), "row 3, column 1: 'The end' is not a cell");
}

TEST(a_ragged_map_is_refused_where_it_goes_wrong) {
    assert_contains(parse(CLEAN "_,_\n"),
                    "row 3, column 3: this row has 2 cells, and the first has 3");
    assert_contains(parse(CLEAN "_,_,\n"), "row 3, column 3: this row has 2 cells");
    assert_contains(parse(CLEAN "_,_,_,_\n"), "row 3, column 4: this row is longer");
    assert_contains(parse(CLEAN "_,,_\n"), "row 3, column 2: this cell is empty");
    assert_contains(parse(CLEAN ",_,_\n"), "row 3, column 1: this cell is empty");
    assert_contains(parse(CLEAN ",,\n_,_,_\n"), "row 3, column 1: this row is empty");
    assert_contains(parse(",_,_\n_,_,_\n"), "row 2, column 1: this row starts to the left");
}

TEST(a_stray_quotation_mark_is_refused) {
    assert_contains(parse(CLEAN "_,\"_,_\n"), "row 3, column 2: a quotation mark");
    assert_contains(parse(CLEAN "_,_,_\"\n"), "row 3, column 3: a quotation mark");
}

TEST(a_file_with_no_cells_says_so) {
    assert_contains(parse(""), "the file is empty");
    assert_contains(parse("\xef\xbb\xbf\r\n"), "the file is empty");
    assert_contains(parse("Shopping\nmilk,eggs\n"), "the file holds no map");
}

TEST(text_that_is_not_utf8_is_named) {
    assert_false(parse_bytes("\xff\xfe_\0,\0_\0", 8, (tile_bounds){0}));
    assert_contains(why.text, "this is UTF-16, not UTF-8");
    assert_false(parse_bytes("PK\3\4\0\0", 6, (tile_bounds){0}));
    assert_contains(why.text, "not UTF-8 text; save it as plain text or CSV");
    assert_contains(parse("_,_\n_,2\x96"
                          "1\n"),
                    "row 2, column 2: this is not UTF-8");
}

TEST(a_tile_outside_the_tileset_is_refused) {
    assert_true(parse_bytes(CLEAN, strlen(CLEAN), (tile_bounds){5, 13}));
    assert_false(parse_bytes(CLEAN, strlen(CLEAN), (tile_bounds){4, 13}));
    assert_contains(why.text, "row 2, column 2: tile 4, 0 is outside the tileset");
    assert_false(parse_bytes(CLEAN, strlen(CLEAN), (tile_bounds){5, 12}));
    assert_contains(why.text, "row 1, column 3: tile 0, 12 is outside the tileset");
}

static const char *parse_strip(int cells, char separator) {
    static char text[2 * (MAP_SIZE_MAX + 1)];
    for (int i = 0; i < 2 * cells; i++)
        text[i] = i % 2 ? separator : '_';
    text[2 * cells - 1] = '\0';
    return parse(text);
}

TEST(a_side_may_be_4096_cells_and_no_more) {
    assert_string_equal(parse_strip(4096, ','), "accepted as 4096x1");
    assert_string_equal(parse_strip(4096, '\n'), "accepted as 1x4096");
    assert_contains(parse_strip(4097, ','), "row 1, column 4097: a map may be at most 4096");
    assert_contains(parse_strip(4097, '\n'), "row 4097, column 1: a map may be at most 4096");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_gives_its_tile_and_whether_it_is_a_wall),
        cmocka_unit_test(any_line_end_and_a_byte_order_mark_are_read),
        cmocka_unit_test(semicolons_tabs_and_a_sep_line_are_read),
        cmocka_unit_test(quotes_spaces_and_leading_zeros_are_ignored),
        cmocka_unit_test(empty_rows_and_columns_around_the_map_are_ignored),
        cmocka_unit_test(a_title_or_headings_above_the_map_are_ignored),
        cmocka_unit_test(a_date_is_refused_with_its_place_and_the_way_to_avoid_it),
        cmocka_unit_test(a_spoiled_first_row_is_never_taken_for_a_title),
        cmocka_unit_test(a_mistyped_cell_is_refused_not_guessed),
        cmocka_unit_test(a_ragged_map_is_refused_where_it_goes_wrong),
        cmocka_unit_test(a_stray_quotation_mark_is_refused),
        cmocka_unit_test(a_file_with_no_cells_says_so),
        cmocka_unit_test(text_that_is_not_utf8_is_named),
        cmocka_unit_test(a_tile_outside_the_tileset_is_refused),
        cmocka_unit_test(a_side_may_be_4096_cells_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, forget_layer);
}
