/* How mappers mark walls, spawns and pickups in Tiled. */
#include "tests/support/check.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/tmx.h"

#define SHAPED "<objectgroup><object width='8' height='8'/></objectgroup>"

static const char *plan_with(const char *text, const char *walls) {
    maps_load_text(text, walls);
    return maps_plan();
}

static const char *plan(const char *text) {
    return plan_with(text, NULL);
}

TEST(each_usual_convention_marks_walls) {
    const char *maps[] = {
        TMX(3, 1, SHEET("") LAYER("Floor", "1,1,1") LAYER("Walls 2", "0,2,0")),
        TMX(3, 1, SHEET("") "<layer name='collision_layer' visible='0'>" CELLS("0,2,0") "</layer>"),
        TMX(3, 1, SHEET("") "<layer>" PROPERTY("Solid", "true") CELLS("0,2,0") "</layer>"),
        TMX(3, 1,
            SHEET("") "<group name='Obstacles' offsetx='8'>" LAYER("rocks", "2,0,0") "</group>"),
        TMX(3, 1, SHEET(TILE(1, PROPERTY("collides", "true"))) LAYER("a", "1,2147483650,1")),
        TMX(3, 1,
            SHEET(TILE(1, PROPERTY("collidable", "1")))
                OBJECTS("a", "<object gid='2' x='8' y='8'/>")),
        TMX(3, 1, SHEET(TILE(1, SHAPED)) LAYER("a", "1,2,1")),
        TMX(3, 1, SHEET("<tile id='1' type='Wall'/>") LAYER("a", "1,2,1")),
        TMX(3, 1, OBJECTS("Collisions", BOX("table", 8, 0, 8, 8) BOX("spawn", 0, 0, 8, 8))),
        TMX(3, 1, OBJECTS("Obstacles", BOX("wall", 8, 0, 8, 8) BOX("zombie", 0, 0, 8, 8))),
        TMX(3, 1, OBJECTS("a", "<object class='wall' x='8' width='8' height='8'/>")),
    };
    for (int i = 0; i < COUNT_OF(maps); i++)
        assert_string_equal(plan(maps[i]), ".#.");
    assert_string_equal(plan(TMX(3, 1, SHEET("") LAYER("Wall shadows", "1,2,1"))), "...");
}

TEST(a_property_that_is_false_outweighs_the_conventions) {
    assert_string_equal(
        plan(TMX(2, 1, SHEET(TILE(1, PROPERTY("collides", "false"))) LAYER("walls", "1,2"))), "#.");
    assert_string_equal(plan(TMX(2, 1,
                                 SHEET(TILE(0, SHAPED) TILE(1, PROPERTY("solid", "false") SHAPED))
                                     LAYER("a", "1,2"))),
                        "#.");
    assert_string_equal(plan(TMX(2, 1,
                                 SHEET(TILE(0, SHAPED)) "<layer>" PROPERTY("collides", "false")
                                     CELLS("1,2") "</layer>")),
                        "..");
}

TEST(conventions_add_up_unless_objects_trace_the_layer_of_walls) {
    assert_string_equal(
        plan(TMX(5, 1,
                 SHEET("") LAYER("walls", "1,1,1,0,0") OBJECTS("a", BOX("wall", 32, 0, 8, 8)))),
        "###.#");
    assert_string_equal(
        plan(TMX(5, 1,
                 SHEET("") LAYER("walls", "1,1,1,0,0") OBJECTS("a", BOX("wall", 0, 0, 16, 8)))),
        "##...");
}

TEST(a_name_from_the_command_line_replaces_the_conventions) {
    const char *map =
        TMX(5, 1,
            SHEET(TILE(0, PROPERTY("collides", "false")) TILE(1, PROPERTY("wet", "true")))
                LAYER("walls", "3,0,0,0,0") LAYER("Trees", "0,1,0,0,0") LAYER("a", "0,0,2,0,0")
                    OBJECTS("Props", BOX("crate", 24, 0, 8, 8) BOX("", 32, 0, 8, 8)));
    assert_string_equal(plan_with(map, "trees"), ".#...");
    assert_string_equal(plan_with(map, "wet"), "..#..");
    assert_string_equal(plan_with(map, "crate"), "...#.");
    assert_string_equal(plan_with(map, "Props"), "...##");
    assert_contains(plan_with(map, "Tres"),
                    "called 'Tres'; the layers are: 'walls', 'Trees', 'a', 'Props'");
}

#define SHAPE(object) plan(TMX(4, 4, OBJECTS("walls", object)))

TEST(an_object_blocks_the_cells_whose_centres_it_covers) {
    assert_string_equal(SHAPE(BOX("", 6.5, 7, 18, 10)), "..../.##./..../....");
    assert_string_equal(SHAPE(BOX("", -80, 24, 999, 999)), "..../..../..../####");
    assert_string_equal(SHAPE("<object x='16' width='24' height='8' rotation='90'/>"),
                        ".#../.#../.#../....");
    assert_string_equal(SHAPE("<object width='32' height='32'><ellipse/></object>"),
                        ".##./####/####/.##.");
    assert_string_equal(SHAPE("<object><polygon points='0,0 33,0 0,33'/></object>"),
                        "####/###./##../#...");
}

TEST(a_thin_or_small_object_still_blocks) {
    assert_string_equal(SHAPE(BOX("", 8, 0, 2, 24)), ".#../.#../.#../....");
    assert_string_equal(SHAPE("<object x='14' y='14' width='3' height='3'><ellipse/></object>"),
                        "..../.#../..../....");
    assert_string_equal(SHAPE("<object x='1' y='1'><polyline points='0,0 16,0 16,16'/></object>"),
                        "###./..#./..#./....");
    assert_string_equal(SHAPE("<object y='1' width='31' height='1' rotation='2'/>"),
                        "####/..../..../....");
}

TEST(objects_give_spawns_and_pickups_and_one_off_the_floor_is_left_out) {
    assert_string_equal(
        plan(TMX(4, 1,
                 SHEET("<tile id='0' class='PowerUp'/>") OBJECTS(
                     "a",
                     BOX("Player 1", 0, 0, 8, 8) BOX("red_spawn", 24, 0, 8, 8)
                         BOX("start", 99, 0, 0, 0) BOX("zombie", 0, 0, 8, 8) BOX(
                             "wall", 24, 0, 8,
                             8) "<object gid='1' x='8' y='8'/>") "<objectgroup name='Spawn Points' "
                                                                 "offsetx='8'>" BOX("", 0, 0, 0, 0)
                                                                     BOX("item spawn", 8, 0, 0,
                                                                         0) "</objectgroup>")),
        "...#");
    assert_int_equal(loaded_map.spawns.count, 2);
    assert_memory_equal(loaded_map.spawns.items, ((cell[]){{0, 0}, {1, 0}}), 2 * sizeof(cell));
    assert_int_equal(loaded_map.pickup_spots.count, 2);
    assert_memory_equal(loaded_map.pickup_spots.items, ((cell[]){{1, 0}, {2, 0}}),
                        2 * sizeof(cell));
}

TEST(a_templates_tile_is_found_under_the_maps_own_number) {
    scratch_write("rocks.tsx", "<tileset>" TILE(2, PROPERTY("solid", "true")) "</tileset>");
    scratch_write("rock.tx", "<template><tileset firstgid='1' source='rocks.tsx'/><object gid='3' "
                             "width='16' height='8'/></template>");
    assert_string_equal(plan(TMX(3, 1,
                                 SHEET("") "<tileset firstgid='9' source='rocks.tsx'/>" OBJECTS(
                                     "a", "<object template='rock.tx' x='8' y='8'/>"))),
                        ".##");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_usual_convention_marks_walls),
        SCRATCH_TEST(a_property_that_is_false_outweighs_the_conventions),
        SCRATCH_TEST(conventions_add_up_unless_objects_trace_the_layer_of_walls),
        SCRATCH_TEST(a_name_from_the_command_line_replaces_the_conventions),
        SCRATCH_TEST(an_object_blocks_the_cells_whose_centres_it_covers),
        SCRATCH_TEST(a_thin_or_small_object_still_blocks),
        SCRATCH_TEST(objects_give_spawns_and_pickups_and_one_off_the_floor_is_left_out),
        SCRATCH_TEST(a_templates_tile_is_found_under_the_maps_own_number),
    };
    return cmocka_run_group_tests(tests, NULL, maps_forget);
}
