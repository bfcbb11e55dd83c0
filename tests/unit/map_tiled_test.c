/* Maps from Tiled, in each form that it saves, and what is said of those that cannot be played. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "common/formats/tiled/tree.h"
#include "tests/support/check.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/tmx.h"

#define JSON(members)                                                                              \
    "{\"type\":\"map\",\"width\":2,\"height\":2,\"tilewidth\":8,\"tileheight\":8," members "}"
#define JSON_SHEET(members)                                                                        \
    "\"tilesets\":[{\"firstgid\":1,\"image\":\"" SAMPLES "map/dock.png\"" members "}]"
#define JSON_LAYER(name, members)                                                                  \
    "\"layers\":[{\"type\":\"tilelayer\",\"name\":\"" name "\"," members "}]"

static const char *load(const char *text) {
    return maps_load_text(text, NULL);
}

static tile ground_at(int x, int y) {
    return loaded_map.layers[0].tiles[tilemap_index(&loaded_map, (cell){x, y})];
}

static void assert_is_the_yard(void) {
    assert_string_equal(maps_plan(), "####/...#/#...");
    assert_true(loaded_map.tileset == TILESET_CUSTOM && loaded_map.tile_size == 8);
    assert_int_equal(ground_at(0, 0), tile_at(1, 0));
    assert_int_equal(ground_at(1, 1), tile_at(0, 0) | TILE_FLIP_H);
    assert_int_equal(ground_at(2, 2), tile_at(3, 1) | TILE_FLIP_V);
}

TEST(the_samples_have_all_that_their_files_say) {
    const char *names[] = {SAMPLES "tiled/yard.tmx", SAMPLES "tiled/yard.json"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(maps_load(names[i]), "loaded");
        assert_is_the_yard();
        assert_string_equal(loaded_map.title, "Yard");
        assert_true(loaded_map.spawns.count == 1 &&
                    cell_equal(loaded_map.spawns.items[0], (cell){0, 1}));
        assert_true(loaded_map.pickup_spots.count == 1 &&
                    cell_equal(loaded_map.pickup_spots.items[0], (cell){2, 2}));
    }
}

TEST(every_file_that_is_read_is_listed) {
    file_list files = {0};
    assert_string_equal(maps_load_from((map_source){SAMPLES "tiled/yard.tmx", .files = &files}),
                        "loaded");
    const char *names[] = {"yard.tmx", "yard.tsx", "start.tx", "dock.png"};
    assert_int_equal(files.count, COUNT_OF(names));
    for (int i = 0; i < files.count; i++)
        assert_string_equal(basename(files.items[i].text), names[i]);
    free(files.items);
}

static void assert_reads_as_diagonal(const char *text) {
    load(text);
    assert_string_equal(maps_plan(), ".#/#.");
    assert_int_equal(ground_at(1, 0), tile_at(1, 0) | TILE_FLIP_H);
}

TEST(cells_are_read_in_every_encoding) {
    const char *forms[][2] = {{"", "AAAAAAIAAIABAAAAAAAAAA=="},
                              {"zlib", "eJxjYGBgYGJgaGBkgAAABLAAhA=="},
                              {"gzip", "H4sIAAAAAAACA2NgYGBgYmBoYGSAAAAb1X+qEAAAAA=="},
                              {"zstd", "KLUv/SAQgQAAAAAAAAIAAIABAAAAAAAAAA=="}};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_reads_as_diagonal(
            file_path_of(TMX(2, 2,
                             SHEET("") "<layer name='walls'><data encoding='base64' "
                                       "compression='%s'>\n  %s\n </data></layer>"),
                         forms[i][0], forms[i][1])
                .text);
        assert_reads_as_diagonal(
            file_path_of(
                JSON(JSON_SHEET("") "," JSON_LAYER(
                    "walls", "\"data\":\"%s\",\"compression\":\"%s\",\"encoding\":\"base64\"")),
                forms[i][1], forms[i][0])
                .text);
    }
    assert_reads_as_diagonal(
        TMX(2, 2,
            SHEET("") "<layer name='walls'><data><tile/> <tile gid='2147483650'/> <tile gid='1'/> "
                      "<tile gid='0'/></data></layer>"));
    assert_reads_as_diagonal(
        "\xef\xbb\xbf\r\n<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>" TMX(
            2, 2, SHEET("") LAYER("walls", "\r\n0, 2147483650,\r\n1,0\r\n")));
    assert_reads_as_diagonal(
        JSON(JSON_SHEET("") "," JSON_LAYER("walls", "\"data\" :\n[ 0,2147483650,\n1,0 ]")));
}

TEST(json_from_before_tiled_1_2_is_read) {
    assert_reads_as_diagonal(JSON(
        JSON_SHEET(",\"tileproperties\":{\"0\":{\"solid\":true},\"1\":{\"solid\":\"true\"},\"2\":{"
                   "\"solid\":false}}") "," JSON_LAYER("a", "\"data\":[3,2147483650,1,3]")));
}

TEST(an_object_in_place_of_a_list_hides_no_number_from_the_checks) {
    assert_contains(load(JSON("\"tilesets\":{\"properties\":{\"image\":\"" SAMPLES "map/dock.png\","
                              "\"spacing\":-8}}," JSON_LAYER("ground", "\"data\":[1,1,1,1]"))),
                    "tile 1 is in none of the map's tilesets");
}

TEST(an_infinite_map_is_the_box_round_its_tiles) {
    load("<map infinite='1' width='99' height='9999' tilewidth='8' tileheight='8'>" SHEET(
        "") "<layer name='walls'><data encoding='csv'><chunk x='-2' y='-2' width='2' "
            "height='2'>0,0,0,1</chunk>"
            "<chunk x='2' y='0' width='2' height='2'>1,0,0,0</chunk></data></layer>"
            "<layer name='empty'><data encoding='csv'/></layer>" OBJECTS(
                "", BOX("spawn", -8, 0, 8, 8)) "</map>");
    assert_string_equal(maps_plan(), "#.../...#");
    assert_true(loaded_map.spawns.count == 1 &&
                cell_equal(loaded_map.spawns.items[0], (cell){0, 1}));
}

TEST(layers_take_their_roles_and_too_many_are_merged) {
#define FOUR LAYER("a", "1") LAYER("b", "2") LAYER("c", "3") LAYER("d", "4")
    assert_string_equal(
        load(TMX(1, 1,
                 SHEET("") LAYER("sky", "1") "<layer>" PROPERTY("role", "ground")
                     CELLS("2") "</layer>" LAYER("empty", "0") "<layer visible='0'>" CELLS(
                         "3") "</layer>" LAYER("rugs", "4") LAYER("Above Player", "5"))),
        "loaded");
    const map_layer *layers = loaded_map.layers;
    assert_int_equal(loaded_map.layer_count, 4);
    assert_true(layers[0].role == ROLE_GROUND && *layers[0].tiles == tile_at(1, 0));
    assert_true(layers[1].role == ROLE_UNDER && *layers[1].tiles == tile_at(0, 0));
    assert_true(layers[2].role == ROLE_DETAILS && *layers[2].tiles == tile_at(3, 0));
    assert_true(layers[3].role == ROLE_OVER && *layers[3].tiles == tile_at(0, 1));
    assert_string_equal(load(TMX(1, 1, SHEET("") FOUR FOUR FOUR LAYER("roof", "1"))), "loaded");
    assert_true(loaded_map.layer_count == MAP_LAYERS_MAX &&
                layers[MAP_LAYERS_MAX - 1].role == ROLE_OVER);
}

TEST(a_missing_or_foreign_image_or_tileset_gives_the_theme) {
    scratch_write("photo.JPG", "");
    const char *sheets[] = {"><image source='absent.png'/>", "><image source='photo.JPG'/>",
                            " source='absent.tsx'>", ">"};
    for (int i = 0; i < COUNT_OF(sheets); i++) {
        load(file_path_of(TMX(2, 1,
                              "<tileset firstgid='1'%s</tileset>" LAYER("a", "1,0")
                                  LAYER("walls", "0,2")),
                          sheets[i])
                 .text);
        assert_string_equal(maps_plan(), ".#");
        assert_true(loaded_map.tileset == TILESET_FITTED && loaded_map.layer_count == 1);
    }
}

TEST(the_command_line_can_supply_the_one_image) {
    scratch_write(
        "a.tmx",
        TMX(1, 1, "<tileset firstgid='1'><image source='absent.png'/></tileset>" LAYER("a", "6")));
    assert_string_equal(maps_load_from((map_source){"a.tmx", .tileset = SAMPLES "map/dock.png"}),
                        "loaded");
    assert_int_equal(ground_at(0, 0), tile_at(1, 1));
    assert_contains(maps_load_from((map_source){"a.tmx", .tileset = "b.png"}),
                    "no such file as b.png");
    assert_contains(maps_load_from((map_source){"a.tmx", .tile_size = 16}),
                    "this map's tiles are 8 pixels");
    assert_contains(
        maps_load_from((map_source){SAMPLES "tiled/hall.tmx", .tileset = SAMPLES "map/dock.png"}),
        "convert this map to CSV first");
}

TEST(what_cannot_be_played_is_refused_by_name) {
    const char *cases[][2] = {
        {"<map orientation='isometric'/>", "map: this map is isometric"},
        {"<map orientation='hexagonal'/>", "this map is hexagonal"},
        {JSON("\"orientation\":\"staggered\""), "this map is staggered"},
        {"<map tilewidth='16' tileheight='8'/>", "tiles are 16x8 pixels, and only square"},
        {"<tileset/>", "this is a 'tileset', not a map"},
        {"{\"levels\":[]}", "this is JSON, but not a map from Tiled"},
        {TMX(4097, 1, ""), "the size is 4097x1, and a map may be from 1 to 4096"},
        {TMX(1, 1, SHEET("") LAYER("walls", "1")), "the map has no floor"},
        {"<map infinite='1' tilewidth='8' tileheight='8'/>", "has no tiles"},
        {"<map infinite='1' tilewidth='8' tileheight='8'>" SHEET(
             "") "<layer><data><chunk x='-4096' width='1' height='1'>1</chunk><chunk width='1' "
                 "height='1'>1</chunk></data></layer></map>",
         "the size is 4097x1"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(load(cases[i][0]), cases[i][1]);
}

TEST(damage_is_refused_with_its_place) {
#define DATA(attributes, text)                                                                     \
    TMX(2, 2, SHEET("") "<layer name='a'><data " attributes ">" text "</data></layer>")
    const char *cases[][2] = {
        {"\n<map>\n <layer></map>", "line 3, column 11: the XML is damaged"},
        {"{\"a\": 1,\n\"b\": ]", "line 2, column 6: the JSON is damaged"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "a DOCTYPE with declarations"},
        {TMX(1, 1, OBJECTS("things", BOX("crate", 1.5.0, 0, 1, 1))),
         "'things': 'crate': x: '1.5.0' is not a number"},
        {DATA("", "1,1,1"), "layer 'a': there are 3 cells, and 2x2 needs 4"},
        {DATA("", "1,1,1,1,1"), "more than its 2x2 cells"},
        {DATA("", "1,1,\n-1,1"), "row 2, column 1: '-1' is not the number of a tile"},
        {DATA("", "1,1 1,1,1"), "row 1, column 2: '1 1' is not"},
        {DATA("", "1,1,1,9"), "tile 8 is outside the tileset 'dock'"},
        {TMX(2, 1, LAYER("a", "0,1")), "row 1, column 2: tile 1 is in none of the map's tilesets"},
        {DATA("encoding='hex'", ""), "the encoding 'hex' is unknown"},
        {DATA("encoding='base64' compression='lzma'", ""), "the compression 'lzma' is unknown"},
        {DATA("encoding='base64'", "AAAA"), "its data is damaged, or is not of 2x2"},
        {DATA("encoding='base64' compression='zlib'", "eJxjYGBgYGJgaGBkgAAA"), "damaged"},
        {DATA("encoding='base64' compression='zlib'", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"),
         "damaged"},
        {TMX(1, 1, OBJECTS("a", "<object id='7' template='absent.tx'/>")),
         "the template of object 7: absent.tx: No such file"},
        {TMX(1, 1, "<tileset firstgid='1'><image source='map'/></tileset>" LAYER("a", "1")),
         "this is not a PNG"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(load(cases[i][0]), cases[i][1]);
}

static const char *load_repeated(const char *head, const char *part, int times, const char *tail) {
    char *text = NEW_ARRAY(char, strlen(head) + strlen(part) * (size_t)times + strlen(tail) + 1),
         *next = stpcpy(text, head);
    for (int i = 0; i < times; i++)
        next = stpcpy(next, part);
    stpcpy(next, tail);
    const char *verdict = load(text);
    free(text);
    return verdict;
}

TEST(a_file_past_a_limit_is_refused) {
    const char *map = "<map width='1' height='1' tilewidth='8' tileheight='8'><objectgroup>",
               *end = "</objectgroup></map>";
    assert_contains(load_repeated("<map>", "<group>", 100, ""), "nested at most 100 deep");
    assert_contains(load_repeated("{\"a\":[", "0,", TILED_VALUES_MAX, "0]}"),
                    "at most 2000000 values");
    const char *property = "<property name='a' value='1'/>",
               *rest = "</properties></objectgroup></map>";
    file_path head = file_path_of("%s<properties>", map);
    assert_string_equal(load_repeated(head.text, property, 256, rest), "loaded");
    assert_contains(load_repeated(head.text, property, 257, rest), "at most 256 properties");
    assert_contains(load_repeated("{\"type\":\"map\",\"tilesets\":[{\"tileproperties\":{",
                                  "\"1\":{},", 16384, "\"2\":{}}}]}"),
                    "at most 16384 tiles");
    assert_string_equal(load_repeated(map, "<object name='spawn'/>", MAP_PLACES_MAX, end),
                        "loaded");
    assert_contains(load_repeated(map, "<object name='spawn'/>", MAP_PLACES_MAX + 1, end),
                    "at most 4096 spawns");
    assert_contains(load(TMX(1, 1,
                             OBJECTS("walls", "<object><polyline points='0,0 99999999,0 0,0 "
                                              "99999999,0 0,0 99999999,0'/></object>"))),
                    "too many, large or intricate");
}

TEST(an_export_takes_its_walls_from_the_files_of_other_layers) {
    map_source floor = {SAMPLES "tiled/yard_Floor.csv", SAMPLES "map/dock.png", .tile_size = 8};
    const char *whole_path = SAMPLES "tiled/yard_Walls.csv";
    const char *names[] = {NULL, "walls", "yard_Walls", "yard_Walls.csv", whole_path};
    for (int i = 0; i < COUNT_OF(names); i++) {
        floor.walls = (text_list){.items = &names[i], .count = i > 0};
        maps_load_from(floor);
        assert_is_the_yard();
    }
    names[0] = "Rocks";
    floor.walls.items = names;
    assert_contains(maps_load_from(floor),
                    "'Rocks' is neither a file, nor a layer exported beside");
}

TEST(an_export_is_told_from_our_own_cells_and_checked_like_them) {
    scratch_write("walls.csv", "map_walls\r\n-1;4\r\n-1;-1\r\n");
    maps_load_text("3,3\n3,3", "walls.csv");
    assert_string_equal(maps_plan(), ".#/..");
    assert_contains(maps_load_text("3,3,3\n3,3,3", "walls.csv"),
                    "walls.csv: this layer is 2x2, and must have the map's size, 3x2");
    assert_contains(load("3,3\n3\n"), "row 2, column 2: this row has 1 cells");
    assert_contains(load("3,3\n3,x\n"), "row 2, column 2: 'x' is not the number of a tile");
    assert_contains(load("1,1,1\n1,0,1\n"), "the cells are all 0 or 1");
    assert_contains(load("46054,46054\n46054,3_1\n"), "'46054' is a date");
    scratch_write("a.csv", "7,8\n");
    assert_contains(maps_load_from((map_source){"a.csv", SAMPLES "map/dock.png", .tile_size = 8}),
                    "row 1, column 2: tile 8 is outside the tileset");
}

TEST(a_file_of_ldtk_is_refused_with_the_way_out) {
    assert_contains(maps_load(SAMPLES "tiled/cases/ldtk/tiny.ldtk"),
                    "LDtk; turn on its export to Tiled");
}

TEST(a_file_is_found_in_any_letter_case_if_only_one_fits) {
    assert_int_equal(mkdir("Ärt", 0700), 0);
    scratch_write("Ärt/Rocks.tsx", "");
    assert_string_equal(map_source_find("./a.tmx", "ärt\\..\\ÄRT/rocks.TSX").text,
                        "./Ärt/../Ärt/Rocks.tsx");
    scratch_write("Ärt/ROCKS.tsx", "");
    assert_string_equal(map_source_find("a.tmx", "ärt/rocks.tsx").text, "ärt/rocks.tsx");
    assert_string_equal(map_source_find("a.tmx", "ärt/ROCKS.tsx").text, "Ärt/ROCKS.tsx");
    scratch_write("a.csv", "_\n");
    scratch_write("a.ini", "over = Roof.CSV\n");
    scratch_write("roof.csv", "_\n");
    assert_string_equal(maps_load("a.csv"), "loaded");
}

TEST(a_tiles_number_says_what_blocks_in_a_csv) {
    const char *cases[][3] = {
        {"7,3,-2147483641", "7", "#.#"},
        {"7,3,8", "7,8", "#.#"},
        {"1,0,1", "1", "#.#"},
        {"-1,0,-1", "-1", "#.#"},
        {"7.0,3.0,1073741831.0", "7", "#.#"},
        {"1.20e+01,3.00e+00,12", "12", "#.#"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        maps_load_text(cases[i][0], cases[i][1]);
        assert_string_equal(maps_plan(), cases[i][2]);
    }
    assert_contains(maps_load_text("7,3", "5"), "nor the number of a tile in it");
    const char *inexact[] = {"1,1\n1,2.5", "1,1\n1,1.000", "1,1\n1,-2.14748E+09"};
    for (int i = 0; i < COUNT_OF(inexact); i++)
        assert_contains(maps_load_text(inexact[i], "1"), "row 2, column 2");
}

TEST(an_export_takes_no_layer_from_another_map_beside_it) {
    const char *files[][2] = {
        {"level_1_floor.csv", "3,3,3,3"},
        {"level_1_stone_walls.csv", "5,-1,-1,-1"},
        {"level_2_floor.csv", "3,3,3,3"},
        {"level_2_walls.csv", "-1,5,-1,-1"},
        {"level_floor.csv", "3,3,3,3"},
        {"level_walls.csv", "-1,-1,5,-1"},
        {"level_1_no_collision.csv", "-1,-1,-1,5"},
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        scratch_write(files[i][0], files[i][1]);
    const char *plans[] = {"#...", ".#..", "..#."};
    for (size_t i = 0; i < COUNT_OF(plans); i++) {
        maps_load(files[2 * i][0]);
        assert_string_equal(maps_plan(), plans[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_samples_have_all_that_their_files_say),
        SCRATCH_TEST(every_file_that_is_read_is_listed),
        SCRATCH_TEST(cells_are_read_in_every_encoding),
        SCRATCH_TEST(json_from_before_tiled_1_2_is_read),
        SCRATCH_TEST(an_object_in_place_of_a_list_hides_no_number_from_the_checks),
        SCRATCH_TEST(an_infinite_map_is_the_box_round_its_tiles),
        SCRATCH_TEST(layers_take_their_roles_and_too_many_are_merged),
        SCRATCH_TEST(a_missing_or_foreign_image_or_tileset_gives_the_theme),
        SCRATCH_TEST(the_command_line_can_supply_the_one_image),
        SCRATCH_TEST(what_cannot_be_played_is_refused_by_name),
        SCRATCH_TEST(damage_is_refused_with_its_place),
        SCRATCH_TEST(a_file_past_a_limit_is_refused),
        SCRATCH_TEST(an_export_takes_its_walls_from_the_files_of_other_layers),
        SCRATCH_TEST(an_export_is_told_from_our_own_cells_and_checked_like_them),
        SCRATCH_TEST(a_file_of_ldtk_is_refused_with_the_way_out),
        SCRATCH_TEST(a_file_is_found_in_any_letter_case_if_only_one_fits),
        SCRATCH_TEST(a_tiles_number_says_what_blocks_in_a_csv),
        SCRATCH_TEST(an_export_takes_no_layer_from_another_map_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, maps_forget);
}
