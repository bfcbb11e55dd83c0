/* How mappers mark walls, spawns and pickups in Tiled. */
#include "common/map/regions.h"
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

#define CASES SAMPLES "tiled/cases/"
#define ROOM "#######/#.....#/#.....#/#.....#/#######"
#define PILLAR "......./...#.../...#.../...#.../......."

TEST(each_kind_of_published_map_gets_its_walls) {
    const char *cases[][2] = {
        {CASES "name-suffix/silent.tmx", "#######/#.....#/#..#..#/#.....#/#######"},
        {CASES "name-suffix/objects.tmx", PILLAR},
        {CASES "empty-property/map.tmx", PILLAR},
        {CASES "folder-case/map.tmx", ROOM},
        {CASES "marker-layer-drawn/map.tmx", ROOM},
        {CASES "tiled-drawing/text.tmx",
         "......../......../......../......../......../......../......../........"},
        {CASES "tiled-drawing/offset.tmx",
         "......../....###./....###./....###./......../......../......../........"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        maps_load(cases[i][0]);
        assert_string_equal(maps_plan(), cases[i][1]);
    }
}

TEST(a_tiles_property_is_read_by_its_words_and_its_value) {
    const char *cases[][3] = {
        {"isSolid", "true", ".#"},    {"ge_collide", "true", ".#"},  {"estSolide", "true", ".#"},
        {"blocked", "", ".#"},        {"collision", "full", ".#"},   {"solid", "2", ".#"},
        {"walkable", "false", ".#"},  {"canWalk", "0", ".#"},        {"type", "wall", ".#"},
        {"noCollide", "false", ".#"}, {"collision", "none", ".."},   {"collision", "sensor", ".."},
        {"solid", "0.0", ".."},       {"walkable", "true", ".."},    {"hitBlock", "true", ".."},
        {"wallJump", "true", ".."},   {"collisionGroup", "3", ".."}, {"type", "grass", ".."},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(
            plan(file_path_of(TMX(2, 1, SHEET(TILE(1, PROPERTY("%s", "%s"))) LAYER("a", "1,2")),
                              cases[i][0], cases[i][1])
                     .text),
            cases[i][2]);
}

TEST(an_empty_property_says_nothing_where_other_tiles_fill_it_in) {
    const char *map = TMX(2, 1,
                          SHEET(TILE(0, PROPERTY("solid", "")) TILE(1, PROPERTY("solid", "yes")))
                              LAYER("a", "1,2"));
    assert_string_equal(plan(map), ".#");
}

TEST(a_name_that_denies_collision_outweighs_tiles_and_groups) {
    assert_string_equal(
        plan(TMX(2, 1, SHEET(TILE(0, SHAPED)) LAYER("a", "1,0") LAYER("no_collision", "0,1"))),
        "#.");
    assert_string_equal(plan(TMX(3, 1,
                                 SHEET("") "<group name='Walls'>" LAYER("stone", "1,0,0") LAYER(
                                     "nonSolid", "0,1,0") LAYER("shadows", "0,0,1") "</group>")),
                        "#..");
}

TEST(a_layer_of_collisions_may_block_only_the_foot_of_a_wall) {
    assert_string_equal(
        plan(TMX(4, 1, SHEET("") LAYER("walls", "1,1,1,0") LAYER("collision", "0,0,1,0"))), "..#.");
    assert_string_equal(
        plan(TMX(4, 1, SHEET("") LAYER("walls", "1,1,0,0") LAYER("collision", "0,0,1,0"))), "###.");
}

TEST(markers_are_not_drawn_unless_nothing_else_shows_the_walls) {
    const struct {
        const char *map;
        int layers;
    } cases[] = {
        {TMX(2, 1, SHEET("") LAYER("a", "1,2") LAYER("Collision", "0,3")), 1},
        {TMX(2, 1,
             SHEET("") LAYER("a", "1,1") "<layer name='Collision' opacity='0.5'>" CELLS(
                 "0,3") "</layer>"),
         1},
        {TMX(2, 1, SHEET("") LAYER("a", "1,1") LAYER("spawns", "0,3")), 1},
        {TMX(2, 1, SHEET("") LAYER("a", "1,1") LAYER("Collision", "0,3")), 2},
        {TMX(2, 1, SHEET("") LAYER("a", "1,0") LAYER("Collision", "0,3")), 2},
        {TMX(2, 1, SHEET("") LAYER("a", "1,2") LAYER("fence_blocking", "0,3")), 2},
        {TMX(2, 1,
             SHEET("") LAYER("a", "1,2") "<layer name='Collision'>" PROPERTY("role", "details")
                 CELLS("0,3") "</layer>"),
         2},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(maps_load_text(cases[i].map, NULL), "loaded");
        assert_int_equal(loaded_map.layer_count, cases[i].layers);
    }
}

TEST(a_spawn_is_found_however_it_is_marked_and_an_enemys_is_the_last_resort) {
    const char *maps[] = {
        TMX(2, 1, SHEET("") LAYER("Start", "0,1")),
        TMX(2, 1, SHEET("") "<layer>" PROPERTY("startLayer", "true") CELLS("0,1") "</layer>"),
        TMX(2, 1, SHEET("<tile id='1' class='spawn'/>") LAYER("a", "1,2")),
        TMX(2, 1, OBJECTS("a", "<object x='8'>" PROPERTY("playerSpawn", "true") "</object>")),
        TMX(2, 1, "<group name='Spawns'>" OBJECTS("alpha", BOX("", 8, 0, 8, 8)) "</group>"),
        TMX(2, 1, OBJECTS("Spawns", BOX("zombie", 0, 0, 8, 8) BOX("", 8, 0, 8, 8))),
        TMX(2, 1, OBJECTS("NPCs", BOX("AliceSpawn", 0, 0, 8, 8) BOX("player", 8, 0, 8, 8))),
        TMX(2, 1, OBJECTS("a", BOX("GolemSpawn", 0, 0, 8, 8) BOX("spawn", 8, 0, 8, 8))),
        TMX(2, 1, OBJECTS("a", BOX("WyvernSpawn", 0, 0, 8, 8) BOX("PlayerSpawn", 8, 0, 8, 8))),
        TMX(2, 1, OBJECTS("Spawns", BOX("wyvern", 0, 0, 8, 8) BOX("hero", 8, 0, 8, 8))),
        TMX(2, 1, OBJECTS("a", BOX("zombie spawn", 0, 0, 8, 8) BOX("CaveSpawn", 8, 0, 8, 8))),
        TMX(2, 1, OBJECTS("Enemy Spawn Layer", BOX("", 8, 0, 8, 8))),
    };
    for (int i = 0; i < COUNT_OF(maps); i++) {
        assert_string_equal(plan(maps[i]), "..");
        assert_int_equal(loaded_map.spawns.count, 1);
        assert_true(cell_equal(loaded_map.spawns.items[0], (cell){1, 0}));
    }
    plan(TMX(2, 1, SHEET("") LAYER("Start", "1,1")));
    assert_int_equal(loaded_map.spawns.count, 0);
}

TEST(places_are_chosen_in_the_room_that_has_the_spawns) {
    assert_string_equal(maps_load(CASES "start-tiles/map.tmx"), "loaded");
    assert_int_equal(loaded_map.spawns.count, 2);
    assert_memory_equal(loaded_map.spawns.items, ((cell[]){{6, 5}, {9, 6}}), 2 * sizeof(cell));
    regions regions = regions_find(&loaded_map);
    rng rng = {1};
    for (int i = 0; i < 100; i++)
        assert_true(regions_connected(&regions, regions_random_cell(&regions, &rng), (cell){6, 5}));
    regions_free(&regions);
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
        SCRATCH_TEST(each_kind_of_published_map_gets_its_walls),
        SCRATCH_TEST(a_tiles_property_is_read_by_its_words_and_its_value),
        SCRATCH_TEST(an_empty_property_says_nothing_where_other_tiles_fill_it_in),
        SCRATCH_TEST(a_name_that_denies_collision_outweighs_tiles_and_groups),
        SCRATCH_TEST(a_layer_of_collisions_may_block_only_the_foot_of_a_wall),
        SCRATCH_TEST(markers_are_not_drawn_unless_nothing_else_shows_the_walls),
        SCRATCH_TEST(a_spawn_is_found_however_it_is_marked_and_an_enemys_is_the_last_resort),
        SCRATCH_TEST(places_are_chosen_in_the_room_that_has_the_spawns),
    };
    return cmocka_run_group_tests(tests, NULL, maps_forget);
}
