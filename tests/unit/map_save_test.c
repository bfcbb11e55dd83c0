/* Saving a map loses nothing, and harms no other file. */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/rng.h"
#include "common/formats/file_batch.h"
#include "common/formats/map_save.h"
#include "common/map/generator.h"
#include "tests/support/check.h"
#include "tests/support/maps.h"
#include "tests/support/scratch.h"

static problem why;

static const char *save(const tilemap *map, const char *path) {
    return map_save(map, path, &(file_list){0}, true, &why) ? "saved" : why.text;
}

static const char *convert(const char *input, const char *output) {
    file_list inputs = {0};
    assert_string_equal(maps_load_from((map_source){input, .files = &inputs}), "loaded");
    bool saved = map_save(&loaded_map, output, &inputs, true, &why);
    free(inputs.items);
    return saved ? "saved" : why.text;
}

static void assert_survives_both_formats(const tilemap *map) {
    assert_string_equal(save(map, "a & <b>.csv"), "saved");
    assert_string_equal(convert("a & <b>.csv", "c; \"d\".TMX"), "saved");
    assert_same_map(map, &loaded_map);
    assert_string_equal(convert("c; \"d\".TMX", "e ;f.csv"), "saved");
    assert_same_map(map, &loaded_map);
    assert_string_equal(maps_load("e ;f.csv"), "loaded");
    assert_same_map(map, &loaded_map);
}

static tile *random_layer(rng *rng, int area, tile_bounds bounds, int percent) {
    tile *tiles = NEW_ARRAY(tile, area);
    for (int i = 0; i < area; i++)
        if (rng_percent(rng, percent))
            tiles[i] = tile_at(rng_below(rng, bounds.columns), rng_below(rng, bounds.rows)) |
                       (tile)rng_below(rng, 8) * TILE_FLIP_H;
    return tiles;
}

/* The first cell stays floor. */
static void add_features(rng *rng, tilemap *map) {
    int area = tilemap_area(map);
    for (int i = 1; i < area; i++)
        if (rng_percent(rng, 70))
            map->kinds[i] = (uint8_t)rng_below(rng, CELL_TELEPORTER);
    for (int i = 1; i < area / 2 && i < 4; i++) {
        map->kinds[i] = map->kinds[area - i] = CELL_TELEPORTER;
        LIST_PUSH(map->teleporters,
                  (teleporter_pair){{tilemap_cell(map, area - i), tilemap_cell(map, i)}});
    }
    static const char labels[][MARKER_LABEL_SIZE] = {"",     "A",        "none",         "Zone",
                                                     "wall", "7, \"é\"", "a' ; <b> # &'"};
    for (int i = 0; i < COUNT_OF(labels); i++) {
        cell min = tilemap_cell(map, rng_below(rng, area));
        map_marker marker = {
            (marker_kind)rng_below(rng, MARKER_KIND_COUNT), rng_below(rng, MAP_TEAMS_MAX + 1),
            .cells = {min, {rng_range(rng, min.x, map->width - 1), map->height - 1}}};
        memcpy(marker.label, labels[i], sizeof marker.label);
        LIST_PUSH(map->markers, marker);
    }
}

static tilemap random_map(rng *rng, tileset_kind kind, int layer_count) {
    tilemap map = {.width = rng_range(rng, 2, 6),
                   .height = rng_range(rng, 2, 6),
                   .layer_count = layer_count,
                   .tileset = kind,
                   .tile_size = 8,
                   .title = "\"A\" ; <b> # & 'é'"};
    if (kind == TILESET_CUSTOM)
        assert_true(file_read(SAMPLES "map/dock.png", MEGABYTE, &map.tileset_png, &why));
    tile_bounds bounds, anywhere = {TILE_INDEX_MAX + 1, 9};
    assert_true(tileset_measure(&map, &bounds, &why));
    int area = tilemap_area(&map);
    map.layers[0] = (map_layer){
        ROLE_GROUND, random_layer(rng, area, kind == TILESET_FITTED ? anywhere : bounds, 80)};
    for (int i = 1; i < layer_count; i++)
        map.layers[i] =
            (map_layer){(layer_role[]){ROLE_UNDER, ROLE_DETAILS, ROLE_OVER}[rng_below(rng, 3)],
                        random_layer(rng, area, bounds, i == 2 ? 0 : 50)};
    map.kinds = NEW_ARRAY(uint8_t, area);
    add_features(rng, &map);
    for (int i = 0; i < area; i++) {
        cell_list *places = i % 2 ? &map.spawns : &map.pickup_spots;
        if (tilemap_is_open(&map, tilemap_cell(&map, i)) && rng_percent(rng, 30))
            LIST_PUSH(*places, tilemap_cell(&map, i));
    }
    return map;
}

TEST(any_map_survives_csv_and_tmx) {
    rng rng = {1};
    for (tileset_kind kind = 0; kind < TILESET_KIND_COUNT; kind++)
        for (int layers = 1; layers <= MAP_LAYERS_MAX; layers += MAP_LAYERS_MAX - 1) {
            tilemap map = random_map(&rng, kind, layers);
            assert_survives_both_formats(&map);
            tilemap_free(&map);
        }
}

TEST(a_conveyor_keeps_its_direction_however_its_tile_is_flipped) {
    tilemap map = tilemap_create(8, 4);
    for (int i = 0; i < tilemap_area(&map); i++) {
        map.kinds[i] = (uint8_t)(CELL_CONVEYOR_UP + i / 8);
        map.layers[0].tiles[i] |= (tile)(i % 8) * TILE_FLIP_H;
    }
    map.title[0] = 'A';
    assert_survives_both_formats(&map);
    tilemap_free(&map);
}

TEST(a_tmx_that_an_earlier_release_wrote_is_read_even_without_its_image) {
    scratch_write("hall.csv", "2-1,2-1,-\n3_1h,_,3_1\n");
    scratch_write("hall.ini", "title = Hall\nspawn = 0, 1\nspot = 2, 1\n");
    tilemap hall;
    assert_true(map_load(&(map_source){.name = "hall.csv"}, &hall, &why));
    assert_string_equal(maps_load(SAMPLES "tiled/hall.tmx"), "loaded");
    assert_same_map(&hall, &loaded_map);
    tilemap_free(&hall);
}

static int count_files(void) {
    glob_t all = {0};
    glob("*", 0, NULL, &all);
    int count = (int)all.gl_pathc;
    globfree(&all);
    return count;
}

TEST(a_bare_map_is_one_file_and_takes_nothing_from_the_one_it_replaces) {
    tilemap map = generator_arena(9, 9, 1);
    assert_string_equal(save(&map, "a.csv"), "saved");
    assert_int_equal(count_files(), 1);
    scratch_write("a.INI", "spawn = 0, 0\n");
    assert_string_equal(save(&map, "a.csv"), "saved");
    assert_string_equal(maps_load("a.csv"), "loaded");
    tilemap_free(&map);
}

TEST(unless_asked_it_replaces_no_file_and_then_writes_none) {
    const char *cases[][2] = {{"a.csv", "a.csv"},       {"a.csv", "a.ini"},
                              {"a.csv", "a.INI"},       {"a.csv", "a_tiles.png"},
                              {"a.csv", "a_over3.csv"}, {"a.tmx", "a.tmx"},
                              {"a.tmx", "a_cells.png"}, {"a.tmx", "a_tiles.png"}};
    maps_load(SAMPLES "map/dock.csv");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(cases[i][1], "mine");
        assert_false(map_save(&loaded_map, cases[i][0], &(file_list){0}, false, &why));
        assert_contains(why.text, file_path_of("%s already exists", cases[i][1]).text);
        bytes kept;
        assert_true(file_read(cases[i][1], MEGABYTE, &kept, &why));
        assert_string_equal((char *)kept.data, "mine");
        free(kept.data);
        assert_int_equal(count_files(), 1);
        unlink(cases[i][1]);
    }
}

TEST(a_file_that_appears_meanwhile_is_not_replaced_and_the_rest_are_withdrawn) {
    file_batch out = {.inputs = &(file_list){0}};
    assert_true(file_batch_open(&out, "a.csv", &why) && file_batch_open(&out, "a.ini", &why));
    assert_int_equal(count_files(), 0);
    scratch_write("a.csv", "_,-\n");
    assert_false(file_batch_close(&out, true, &why));
    assert_int_equal(count_files(), 1);
    maps_load("a.csv");
    assert_string_equal(maps_plan(), ".#");
}

TEST(a_name_of_any_length_survives_in_the_ini) {
    file_path name = file_path_of("%0230d.csv", 7);
    assert_string_equal(convert(SAMPLES "map/dock.csv", name.text), "saved");
    assert_string_equal(maps_load(name.text), "loaded");
    assert_int_equal(loaded_map.tileset, TILESET_CUSTOM);
}

TEST(no_input_is_written_over_under_any_name) {
    scratch_write("a.txt", "_,-\n");
    scratch_write("a.ini", "over = roof.csv\n");
    scratch_write("roof.csv", "_,_\n");
    assert_true(symlink("a.txt", "soft.tmx") == 0 && link("a.txt", "hard.csv") == 0);
    const char *outputs[] = {"a.csv", "./roof.csv", "soft.tmx", "hard.csv"};
    for (int i = 0; i < COUNT_OF(outputs); i++)
        assert_contains(convert("a.txt", outputs[i]), "is part of the input");
    assert_int_equal(count_files(), 5);
}

TEST(a_failure_leaves_the_old_map_and_nothing_else) {
    scratch_write("a.csv", "_,-\n");
    assert_int_equal(mkdir("a_over3.csv", 0700), 0);
    assert_contains(convert(SAMPLES "map/dock.csv", "a.csv"), "cannot write a_over3.csv");
    assert_contains(save(&loaded_map, "absent/a.tmx"), "cannot write absent/a.tmx: No such file");
    assert_contains(save(&loaded_map, "a.json"), "must end in .csv or .tmx");

    tilemap large = generator_arena(99, 99, 1);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}); /* As if the disk were full. */
    const char *verdict = save(&large, "a.csv");
    setrlimit(RLIMIT_FSIZE, &usual);
    tilemap_free(&large);
    assert_contains(verdict, "cannot write a.csv: File too large");

    assert_int_equal(count_files(), 2);
    maps_load("a.csv");
    assert_string_equal(maps_plan(), ".#");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(any_map_survives_csv_and_tmx),
        SCRATCH_TEST(a_conveyor_keeps_its_direction_however_its_tile_is_flipped),
        SCRATCH_TEST(a_tmx_that_an_earlier_release_wrote_is_read_even_without_its_image),
        SCRATCH_TEST(a_bare_map_is_one_file_and_takes_nothing_from_the_one_it_replaces),
        SCRATCH_TEST(no_input_is_written_over_under_any_name),
        SCRATCH_TEST(a_failure_leaves_the_old_map_and_nothing_else),
        SCRATCH_TEST(unless_asked_it_replaces_no_file_and_then_writes_none),
        SCRATCH_TEST(a_file_that_appears_meanwhile_is_not_replaced_and_the_rest_are_withdrawn),
        SCRATCH_TEST(a_name_of_any_length_survives_in_the_ini),
    };
    return cmocka_run_group_tests(tests, NULL, maps_forget);
}
