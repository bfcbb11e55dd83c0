/* Special cells, teleporter pairs and markers, as mappers mark them in Tiled. */
#include "tests/support/check.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/tmx.h"

#define BY_NAME PROPERTY("orbyard", "true")
#define FLOOR LAYER("Floor", "1,1,1,1")
#define ROW(body) TMX(4, 1, body)
#define OBJECT(attributes, body) "<object " attributes ">" body "</object>"

static const char *plan_of(const char *text) {
    maps_load_text(text, NULL);
    return maps_plan();
}

static void assert_pair(int index, cell one, cell other) {
    assert_true(index < loaded_map.teleporters.count);
    const cell *ends = loaded_map.teleporters.items[index].ends;
    assert_true(cell_equal(ends[0], one) && cell_equal(ends[1], other));
}

TEST(layers_tiles_and_objects_all_mark_cells) {
    assert_string_equal(maps_load(SAMPLES "tiled/works.tmx"), "loaded");
    assert_string_equal(maps_plan(), "#cbOOT/><v.../TT...T");
    assert_pair(0, (cell){1, 2}, (cell){5, 0});
    assert_pair(1, (cell){0, 2}, (cell){5, 2});
    assert_int_equal(loaded_map.markers.count, 1);
    assert_memory_equal(loaded_map.markers.items,
                        (&(map_marker){MARKER_BASE, 2, {{3, 1}, {4, 2}}, ""}), sizeof(map_marker));
    assert_int_equal(loaded_map.layer_count, 2); /* The game draws the crates itself. */
}

#define NAMED                                                                                      \
    SHEET(TILE(1, PROPERTY("barrel", "true")))                                                     \
    FLOOR LAYER("Crates", "0,3,0,0") LAYER("Props", "0,0,2,0")                                     \
        OBJECTS("Pits", BOX("", 24, 0, 8, 8) BOX("base", 0, 0, 8, 8))

TEST(names_mean_nothing_in_a_map_that_does_not_ask_for_them) {
    assert_string_equal(plan_of(ROW(NAMED)), "....");
    assert_true(loaded_map.layer_count == 3 && loaded_map.markers.count == 0);
    assert_int_not_equal(loaded_map.layers[2].tiles[2], TILE_NONE);
    assert_string_equal(plan_of(ROW(BY_NAME NAMED)), ".cbO");
    assert_true(loaded_map.layer_count == 2 && loaded_map.markers.count == 1);
    assert_int_equal(loaded_map.layers[1].tiles[2], TILE_NONE);
}

TEST(a_markers_label_is_its_property_or_else_a_name_that_is_more_than_its_kind) {
    assert_string_equal(
        plan_of(ROW(BY_NAME SHEET("") FLOOR OBJECTS(
            "Districts", BOX("Foundry&#10;", 0, 0, 8, 8) BOX("Core 2", 8, 0, 8, 8) OBJECT(
                             "name='Dock' type='zone' x='20' y='4'", PROPERTY("label", "B"))))),
        "....");
    const map_marker expected[] = {{MARKER_DISTRICT, .label = "Foundry"},
                                   {MARKER_CORE, 0, {{1, 0}, {1, 0}}, ""},
                                   {MARKER_ZONE, 0, {{2, 0}, {2, 0}}, "B"}};
    assert_int_equal(loaded_map.markers.count, COUNT_OF(expected));
    assert_memory_equal(loaded_map.markers.items, expected, sizeof expected);
}

TEST(our_own_property_needs_no_asking_and_outweighs_walls) {
    assert_string_equal(
        plan_of(ROW(SHEET(TILE(1, PROPERTY("orbyard", "Left"))) LAYER("Walls", "3,2,3,0")
                        OBJECTS("a", OBJECT("x='20' y='4'", PROPERTY("orbyard", "steam"))))),
        "#<~.");
    assert_contains(plan_of(ROW(SHEET(TILE(1, PROPERTY("orbyard", "lava"))) FLOOR)),
                    "tile 2: the property 'orbyard' is 'lava', and must be pit, crate");
}

TEST(a_name_is_read_whole_and_a_conveyor_needs_a_direction) {
    const char *const cases[][2] = {
        {"STEAM 2", ".~.."},
        {"Conveyors (left)", ".<.."},
        {"conveyorSouth", ".v.."},
        {"up_conveyor", ".^.."},
        {"left", "...."},
        {"crate shadows", "...."},
        {"Conveyors", "needs a direction"},
        {"Zones", "must be an object"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(
            plan_of(file_path_of(ROW(BY_NAME SHEET("") FLOOR LAYER("%s", "0,2,0,0")), cases[i][0])
                        .text),
            cases[i][1]);
}

TEST(a_turned_conveyor_object_carries_the_way_that_it_points) {
    assert_string_equal(plan_of(ROW(SHEET(TILE(1, PROPERTY("orbyard", "right"))) FLOOR OBJECTS(
                            "a", "<object gid='2' x='0' y='0' rotation='90'/>"
                                 "<object gid='2' x='24' y='8' rotation='-90'/>"))),
                        "v.^.");
}

TEST(teleporter_tiles_pair_with_the_same_tile_or_are_refused) {
    assert_string_equal(plan_of(TMX(5, 1, BY_NAME SHEET("") LAYER("Teleporters", "2,3,0,2,3"))),
                        "TT.TT");
    assert_pair(0, (cell){0, 0}, (cell){3, 0});
    assert_pair(1, (cell){1, 0}, (cell){4, 0});
    assert_string_equal(plan_of(ROW(BY_NAME SHEET("") LAYER("Teleporters", "2,0,0,3"))), "T..T");
    assert_contains(plan_of(ROW(BY_NAME SHEET("") LAYER("Teleporters", "2,2,0,2"))),
                    "the teleporter at 0, 0 is in no pair");
    assert_contains(plan_of(ROW(BY_NAME OBJECTS("Teleporters",
                                                OBJECT("id='1' x='4'", PROPERTY("target", "7"))))),
                    "object 1: its 'target', object 7, is no teleporter");
}

TEST(a_spawn_stays_a_spawn_but_not_in_a_crate) {
    assert_string_equal(
        plan_of(ROW(BY_NAME OBJECTS("Crates", BOX("", 0, 0, 8, 8) BOX("spawn", 0, 0, 8, 8)
                                                  BOX("spawn", 8, 0, 8, 8)))),
        "c...");
    assert_true(loaded_map.spawns.count == 1 && loaded_map.spawns.items[0].x == 1);
}

TEST(a_lone_letter_is_a_bases_team_or_a_zones_label) {
    assert_string_equal(
        plan_of(ROW(BY_NAME SHEET("") FLOOR OBJECTS(
            "a", BOX("Base B", 0, 0, 8, 8) BOX("zone_C", 8, 0, 8, 8) BOX("Based", 16, 0, 8, 8)))),
        "....");
    const map_marker expected[] = {{MARKER_BASE, .team = 2},
                                   {MARKER_ZONE, 0, {{1, 0}, {1, 0}}, "C"}};
    assert_int_equal(loaded_map.markers.count, COUNT_OF(expected));
    assert_memory_equal(loaded_map.markers.items, expected, sizeof expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(layers_tiles_and_objects_all_mark_cells),
        SCRATCH_TEST(names_mean_nothing_in_a_map_that_does_not_ask_for_them),
        SCRATCH_TEST(a_markers_label_is_its_property_or_else_a_name_that_is_more_than_its_kind),
        SCRATCH_TEST(our_own_property_needs_no_asking_and_outweighs_walls),
        SCRATCH_TEST(a_name_is_read_whole_and_a_conveyor_needs_a_direction),
        SCRATCH_TEST(a_turned_conveyor_object_carries_the_way_that_it_points),
        SCRATCH_TEST(teleporter_tiles_pair_with_the_same_tile_or_are_refused),
        SCRATCH_TEST(a_spawn_stays_a_spawn_but_not_in_a_crate),
        SCRATCH_TEST(a_lone_letter_is_a_bases_team_or_a_zones_label),
    };
    return cmocka_run_group_tests(tests, NULL, maps_forget);
}
