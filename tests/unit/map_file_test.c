/* A map with its .ini, tileset and layers, and the theme for one that has none. */
#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/map/theme.h"
#include "common/os/file.h"
#include "common/picture/tileset.h"
#include "tests/support/check.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"
#include "tests/support/terrains.h"

#define ROOM "2-1,2-1,2-1\n2-1,3_1,3_1\n"
#define TILES SAMPLES "map/dock.png" /* This image is 32x16 pixels. */

static problem why;

static const char *load_room(const char *ini) {
    scratch_write("room.csv", ROOM);
    scratch_write("room.ini", ini);
    return maps_load("room.csv");
}

TEST(the_sample_has_all_that_its_files_say) {
    assert_string_equal(maps_load(SAMPLES "map/dock.csv"), "loaded");
    assert_string_equal(loaded_map.title, "Dock Café");
    assert_true(loaded_map.width == 7 && loaded_map.height == 5);
    assert_true(loaded_map.tileset == TILESET_CUSTOM && loaded_map.tile_size == 8);
    const layer_role roles[] = {ROLE_GROUND, ROLE_UNDER, ROLE_DETAILS, ROLE_OVER};
    assert_int_equal(loaded_map.layer_count, 4);
    for (int i = 0; i < 4; i++)
        assert_int_equal(loaded_map.layers[i].role, roles[i]);
    assert_int_equal(loaded_map.layers[3].tiles[tilemap_index(&loaded_map, (cell){3, 2})],
                     tile_at(1, 1));
    assert_true(loaded_map.spawns.count == 2 &&
                cell_equal(loaded_map.spawns.items[1], (cell){5, 3}));
    assert_true(loaded_map.pickup_spots.count == 1 &&
                cell_equal(loaded_map.pickup_spots.items[0], (cell){3, 2}));
}

TEST(a_bare_file_of_any_name_is_a_whole_map) {
    const char *names[][2] = {{"room.csv", "room"},
                              {"My Room.v2.CSV", "My Room.v2"},
                              {"hall", "hall"},
                              {"部屋.txt", "部屋"}};
    for (int i = 0; i < COUNT_OF(names); i++) {
        scratch_write(names[i][0], ROOM);
        assert_string_equal(maps_load(names[i][0]), "loaded");
        assert_string_equal(loaded_map.title, names[i][1]);
        assert_int_equal(loaded_map.tileset, TILESET_FITTED);
    }
}

TEST(files_made_on_windows_are_found) {
    assert_int_equal(mkdir("parts", 0700), 0);
    scratch_write("parts/roof.csv", ROOM);
    scratch_write("ROOM.CSV", ROOM);
    scratch_write("ROOM.INI", "Over = parts\\roof.csv\r\n");
    assert_string_equal(maps_load("ROOM.CSV"), "loaded");
    assert_int_equal(loaded_map.layer_count, 2);
}

TEST(every_shipped_map_loads_and_is_in_one_piece) {
    glob_t shipped;
    assert_int_equal(glob(file_shipped("maps/*.csv").text, 0, NULL, &shipped), 0);
    for (size_t i = 0; i < shipped.gl_pathc; i++) {
        assert_string_equal(maps_load(shipped.gl_pathv[i]), "loaded");
        regions regions = regions_find(&loaded_map);
        assert_int_equal(regions.count, 1);
        assert_true(loaded_map.spawns.count >= 2);
        regions_free(&regions);
    }
    globfree(&shipped);
}

TEST(a_shipped_map_is_known_by_name_and_a_wrong_name_lists_them) {
    assert_string_equal(maps_load("DryDock"), "loaded");
    assert_contains(maps_load("drydok"), "drydok: there is no such map file");
    assert_contains(maps_load("drydok"), "drydock, ");
}

TEST(a_bad_map_is_refused_with_its_file) {
    scratch_write("bad.csv", ROOM "2-1,x,2-1\n");
    assert_contains(maps_load("bad.csv"), "bad.csv: row 3, column 2: 'x' is not a cell");
    scratch_write("solid.csv", "2-1,-\n");
    assert_contains(maps_load("solid.csv"), "solid.csv: the map has no floor");
    assert_int_equal(truncate("solid.csv", 256 * MEGABYTE + 1), 0);
    assert_contains(maps_load("solid.csv"),
                    "solid.csv: the file is larger than the limit of 256 MB");
}

TEST(a_bad_setting_is_refused_with_its_file_and_line) {
    const char *cases[][2] = {
        {"\ntitel = x", "room.ini: line 2: unknown key: 'titel' is not one of: title, "},
        {"title = a\ntitle = b", "room.ini: line 2: 'title' is given twice"},
        {"tile_size = 8\ntile_size = 16", "room.ini: line 2: 'tile_size' is given twice"},
        {"tile_size = 0", "room.ini: line 1: tile_size: '0' is not a whole number from 1"},
        {"over =", "room.ini: line 1: 'over' needs the name of a CSV file"},
        {"spawn = 1, 1\nspawn = 1, 0", "room.ini: line 2: spawn: 1, 0 is a wall"},
        {"spot = 3, 1", "room.ini: line 1: spot: 3, 1 is off the map"},
        {"spawn = 1.5, 1.5", "room.ini: line 1: spawn: '1.5, 1.5' is not two whole numbers"},
        {"over=a\nover=a\nover=a\nover=a\nover=a\nover=a\nover=a\nover=a",
         "room.ini: line 8: a map may have at most 7 extra layers"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_contains(load_room(cases[i][0]), cases[i][1]);
}

TEST(a_bad_layer_is_refused_with_its_own_file) {
    assert_contains(load_room("over = roof.csv"), "roof.csv: No such file");
    scratch_write("roof.csv", "_,_\n_,_\n_,_\n");
    assert_contains(maps_load("room.csv"),
                    "roof.csv: this layer is 2x3, and must have the map's size, 3x2");
    scratch_write("roof.csv", "_,_,_\n_,_,16_0\n");
    assert_contains(maps_load("room.csv"), "roof.csv: row 2, column 3: tile 16, 0 is outside");
}

TEST(a_missing_tileset_gives_the_theme_unless_the_command_line_named_it) {
    assert_string_equal(load_room("tileset = absent.png\nover = room.csv"), "loaded");
    assert_true(loaded_map.tileset == TILESET_FITTED && loaded_map.layer_count == 1);
    assert_contains(maps_load_from((map_source){"room.csv", .tileset = "absent.png"}),
                    "absent.png: No such file");
}

TEST(the_command_line_overrides_the_tileset_and_its_tile_size) {
    assert_string_equal(load_room("tileset = builtin\ntile_size = 4"), "loaded");
    assert_string_equal(maps_load_from((map_source){"room.csv", TILES, .tile_size = 8}), "loaded");
    assert_true(loaded_map.tileset == TILESET_CUSTOM && loaded_map.tile_size == 8);
    assert_contains(maps_load_from((map_source){"room.csv", TILES, .tile_size = 16}),
                    "room.csv: row 1, column 1: tile 2, 1 is outside the tileset");
    assert_contains(maps_load_from((map_source){"room.csv", TILES, .tile_size = 17}),
                    "smaller than one tile");
    assert_contains(maps_load_from((map_source){"room.csv", "room.ini", .tile_size = 8}),
                    "room.ini: this is not a PNG");
}

TEST(the_theme_draws_any_walls_with_tiles_of_its_sheet) {
    enum { FIRST_WALL_ROW = 3, FIXED_ROWS = 13 };
    rng rng = {1};
    for (int percent = 0; percent <= 90; percent += 10) {
        terrain *terrain = terrain_random(&rng, 31, 20, percent);
        theme_fitter fitter = theme_fit(&terrain->map);
        for (int i = 0; i < tilemap_area(&terrain->map); i++) {
            tile_bounds fixed_rows = {THEME_COLUMNS, FIXED_ROWS};
            cell at = tilemap_cell(&terrain->map, i);
            tile drawn = theme_ground(&fitter, at);
            assert_int_not_equal(drawn, TILE_NONE);
            assert_int_equal(tile_row(drawn) >= FIRST_WALL_ROW, terrain->map.kinds[i]);
            assert_true(tileset_check_tile(fixed_rows, drawn, &why));
            assert_true(tileset_check_tile(fixed_rows, theme_shadow(&fitter, at), &why));
        }
        terrain_destroy(terrain);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_sample_has_all_that_its_files_say),
        SCRATCH_TEST(a_bare_file_of_any_name_is_a_whole_map),
        SCRATCH_TEST(files_made_on_windows_are_found),
        SCRATCH_TEST(every_shipped_map_loads_and_is_in_one_piece),
        SCRATCH_TEST(a_shipped_map_is_known_by_name_and_a_wrong_name_lists_them),
        SCRATCH_TEST(a_bad_map_is_refused_with_its_file),
        SCRATCH_TEST(a_bad_setting_is_refused_with_its_file_and_line),
        SCRATCH_TEST(a_bad_layer_is_refused_with_its_own_file),
        SCRATCH_TEST(a_missing_tileset_gives_the_theme_unless_the_command_line_named_it),
        SCRATCH_TEST(the_command_line_overrides_the_tileset_and_its_tile_size),
        SCRATCH_TEST(the_theme_draws_any_walls_with_tiles_of_its_sheet),
    };
    return cmocka_run_group_tests(tests, NULL, maps_forget);
}
