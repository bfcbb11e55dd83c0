/* Pits, crates and the other special cells, teleporter pairs and markers, in a CSV and its .ini. */
#include "common/formats/map_save.h"
#include "tests/support/check.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"

static const char *plan_of(const char *csv) {
    maps_load_text(csv, NULL);
    return maps_plan();
}

static const char *load(const char *csv, const char *ini) {
    scratch_write("a.csv", csv);
    scratch_write("a.ini", ini);
    return maps_load("a.csv");
}

TEST(a_word_is_a_cell_in_any_case_with_or_without_a_tile) {
    assert_string_equal(plan_of("_,PIT,Crate,barrel,up\nright,down,left,steam,conveyor_up\n"),
                        ".Ocb^/>v<~^");
    for (int i = 0; i < tilemap_area(&loaded_map); i++)
        assert_int_equal(loaded_map.layers[0].tiles[i], TILE_NONE);
    assert_string_equal(plan_of("3_1:crate,_:pit,2-1h : Steam,-:up\n"), "cO~^");
    assert_int_equal(loaded_map.layers[0].tiles[0], tile_at(3, 1));
    assert_int_equal(loaded_map.layers[0].tiles[2], tile_at(2, 1) | TILE_FLIP_H);
}

TEST(a_mistyped_word_is_refused_even_in_the_first_row) {
    assert_contains(plan_of("_,_\n_,crates\n"), "row 2, column 2: 'crates' is not a cell; did you "
                                                "mean 'crate'?");
    assert_contains(plan_of("_,3_1:lava\n"), "or one of pit, crate, barrel");
    assert_contains(plan_of("_,crate_broken\n"), "is not a cell");
    assert_contains(plan_of("pit,hole,pit\n_,_,_\n"), "row 1, column 2: 'hole' is not a cell");
    assert_contains(plan_of("pit,crat,barrel\n_,_,_\n"), "row 1, column 2: 'crat' is not a cell");
    assert_contains(plan_of("pit,pit\n_,_,_\n"), "this row is longer than the first");
}

TEST(a_first_row_of_words_is_cells) {
    assert_string_equal(plan_of("pit,pit,pit\n_,_,_\n"), "OOO/...");
    assert_string_equal(plan_of("Pit,,\n,,\npit,pit,pit\n_,_,_\n"), "OOO/...");
    assert_string_equal(plan_of("Steam\npit,crate,up\n\nup,left,pit\n_,_,_\n"), "Oc^/^<O/...");
    assert_string_equal(plan_of("up,down\nleft,right\n,\n"), "^v/<>");
    assert_string_equal(plan_of("\"pit\"\t\"pit\"\nsteam\t_\n"), "OO/~.");
    assert_string_equal(plan_of("up;down\nleft;right\n"), "^v/<>");
}

TEST(a_title_or_headings_with_those_words_stay_what_they_were) {
    const char *const titles[] = {"Pit\n",         "STEAM,,\n",           ",Crate,\n,,\n",
                                  "Pit,level 2\n", "left,middle,right\n", "Up,Down\n",
                                  "Pit\nSteam\n",  "up,left,down\n,,\n",  "Team,Lift,Light\n"};
    for (int i = 0; i < COUNT_OF(titles); i++)
        assert_string_equal(plan_of(file_path_of("%s-,_,-\n_,_,_\n", titles[i]).text), "#.#/...");
}

TEST(a_layer_has_no_special_cells) {
    scratch_write("roof.csv", "_,crate\n");
    assert_contains(load("_,_\n", "over = roof.csv\n"), "roof.csv: 1, 0 is 'crate', which belongs");
}

#define FOUR "teleporter,_,teleporter\nteleporter,-,teleporter\n"

TEST(only_a_map_with_two_teleporters_need_not_pair_them) {
    assert_string_equal(load("teleporter,_,teleporter\n", ""), "loaded");
    assert_int_equal(loaded_map.teleporters.count, 1);
    assert_int_equal(loaded_map.teleporters.items[0].ends[1].x, 2);
    assert_contains(load("_,teleporter\n", ""), "the teleporter at 1, 0 is in no pair");
    assert_contains(load(FOUR, "pair = 0, 0, 2, 1\n"),
                    "the teleporter at 2, 0 is in no pair; give it a partner, and add 'pair = 2, "
                    "0, X, Y' under "
                    "[teleporters] in a.ini");
    assert_string_equal(load(FOUR, "pair = 0,0 2,1\nPAIR = (2, 0), (0, 1)\n"), "loaded");
}

TEST(a_wrong_pair_marker_or_place_is_refused_with_its_line) {
    const char *const cases[][2] = {
        {"pair = 0, 0, 1, 0", "1, 0 is not a teleporter"},
        {"pair = 0, 0, 9, 0", "9, 0 is off the map"},
        {"pair = 0, 0, 0, 0", "cannot lead to itself"},
        {"pair = 0, 0, 2, 1", "2, 1 is in another pair already"},
        {"pair = 0, 0, 2", "is not the column and row of each end"},
        {"pair = 0, 0, 2, 0, 1", "is not the column and row of each end"},
        {"base = 0, 0, 2.5, 1", "is not a column, a row, a width and a height"},
        {"base = 0, 0, 0, 1", "must be at least 1"},
        {"zone = 1, 0, 3, 1", "it runs from 1, 0 to 3, 0, and the map's last cell is 2, 1"},
        {"base = 0, 0, 1, 1, red", "'red' is not a team; write a letter from a to h"},
        {"core = 0, 0, 1, 1, red", "'red' is not a team"},
        {"zone = 0, 0, 1, 1, 9", "'9' is not a team"},
        {"zone = 0, 0, 1, 1, \"Dock", "has no closing quote"},
        {"spawn = 0, 0", "0, 0 is a teleporter"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *said = load(FOUR, file_path_of("pair = 0, 1, 2, 1\n%s\n", cases[i][0]).text);
        assert_contains(said, "line 2");
        assert_contains(said, cases[i][1]);
    }
}

TEST(a_marker_is_a_box_whose_team_is_a_letter_or_a_number) {
    assert_string_equal(load("_,_,_\n_,_,_\n", "[markers]\nbase = 1, 0, 2, 2, B\n"
                                               "base = 0, 0, 1x2, 3\nzone = 2, 1, 1, 1\n"),
                        "loaded");
    const map_marker expected[] = {{MARKER_BASE, 2, {{1, 0}, {2, 1}}, ""},
                                   {MARKER_BASE, 3, {{0, 0}, {0, 1}}, ""},
                                   {MARKER_ZONE, 0, {{2, 1}, {2, 1}}, ""}};
    assert_int_equal(loaded_map.markers.count, COUNT_OF(expected));
    assert_memory_equal(loaded_map.markers.items, expected, sizeof expected);
}

TEST(a_label_follows_the_team_and_needs_quotes_only_where_it_could_be_one) {
    static const struct {
        const char *line;
        map_marker marker;
    } cases[] = {
        {"zone = 0, 0, 1, 1, A", {MARKER_ZONE, .team = 1}},
        {"zone = 0, 0, 1, 1, None", {MARKER_ZONE, .team = 0}},
        {"zone = 0, 0, 1, 1, \"A\"", {MARKER_ZONE, .label = "A"}},
        {"zone = 0, 0, 1, 1, “A”", {MARKER_ZONE, .label = "A"}},
        {"zone = 0, 0, 1, 1, b, A", {MARKER_ZONE, 2, .label = "A"}},
        {"Core = 0 0 1 1 b \"Blue\" ; a comment", {MARKER_CORE, 2, .label = "Blue"}},
        {"district = 0, 0, 1, 1, Old Town, east", {MARKER_DISTRICT, .label = "Old Town, east"}},
        {"district = 0, 0, 1, 1, ' \x1b[2JBay\t'", {MARKER_DISTRICT, .label = "[2JBay"}},
        {"district = 0, 0, 1, 1, éééééééééééééé", {MARKER_DISTRICT, .label = "ééééééééééé"}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(load("_,_\n", cases[i].line), "loaded");
        assert_int_equal(loaded_map.markers.count, 1);
        assert_memory_equal(loaded_map.markers.items, &cases[i].marker, sizeof(map_marker));
    }
}

TEST(the_sample_is_saved_as_it_was_read) {
    tilemap map;
    problem why;
    assert_true(map_load(&(map_source){.name = SAMPLES "map/works.csv"}, &map, &why));
    assert_true(map_save(&map, "copy.csv", &(file_list){0}, false, &why));
    assert_string_equal(maps_load("copy.csv"), "loaded");
    assert_string_equal(maps_plan(), "OOOOOOOO/#T.cb.T#/#.>>v~.#/#.^<<~.#/#T.OO.T#/########");
    assert_same_map(&map, &loaded_map);
    assert_true(map.teleporters.count == 2 && map.markers.count == 3);
    tilemap_free(&map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_word_is_a_cell_in_any_case_with_or_without_a_tile),
        SCRATCH_TEST(a_mistyped_word_is_refused_even_in_the_first_row),
        SCRATCH_TEST(a_first_row_of_words_is_cells),
        SCRATCH_TEST(a_title_or_headings_with_those_words_stay_what_they_were),
        SCRATCH_TEST(a_layer_has_no_special_cells),
        SCRATCH_TEST(only_a_map_with_two_teleporters_need_not_pair_them),
        SCRATCH_TEST(a_wrong_pair_marker_or_place_is_refused_with_its_line),
        SCRATCH_TEST(a_marker_is_a_box_whose_team_is_a_letter_or_a_number),
        SCRATCH_TEST(a_label_follows_the_team_and_needs_quotes_only_where_it_could_be_one),
        SCRATCH_TEST(the_sample_is_saved_as_it_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, maps_forget);
}
