/* A map on its way from the server to a client. */
#include <string.h>

#include "common/formats/map_file.h"
#include "common/net/map_pack.h"
#include "common/replay/chapter.h"
#include "tests/support/check.h"

#define SAMPLE SAMPLES "map/dock.csv"

static problem why;

static tilemap load(const char *name) {
    tilemap map;
    assert_true(map_load(&(map_source){.name = name}, &map, &why));
    return map;
}

static void assert_same_places(const cell_list *a, const cell_list *b) {
    assert_int_equal(a->count, b->count);
    assert_memory_equal(a->items, b->items, (size_t)a->count * sizeof(cell));
}

static void assert_same_map(const tilemap *a, const tilemap *b) {
    size_t area = (size_t)tilemap_area(a);
    assert_true(a->width == b->width && a->height == b->height && a->layer_count == b->layer_count);
    assert_string_equal(a->title, b->title);
    assert_memory_equal(a->kinds, b->kinds, area);
    for (int i = 0; i < a->layer_count; i++) {
        assert_int_equal(a->layers[i].role, b->layers[i].role);
        assert_memory_equal(a->layers[i].tiles, b->layers[i].tiles, area * sizeof(tile));
    }
    assert_true(a->tileset == b->tileset && a->tile_size == b->tile_size);
    assert_int_equal(a->tileset_png.size, b->tileset_png.size);
    assert_memory_equal(a->tileset_png.data, b->tileset_png.data, a->tileset_png.size);
    assert_true(a->teleporters.count == b->teleporters.count &&
                a->markers.count == b->markers.count);
    assert_memory_equal(a->teleporters.items, b->teleporters.items,
                        (size_t)a->teleporters.count * sizeof(teleporter_pair));
    assert_memory_equal(a->markers.items, b->markers.items,
                        (size_t)a->markers.count * sizeof(map_marker));
    assert_same_places(&a->spawns, &b->spawns);
    assert_same_places(&a->pickup_spots, &b->pickup_spots);
}

TEST(a_map_arrives_as_it_left) {
    const char *names[] = {SAMPLE, SAMPLES "map/dock_marks.csv", SAMPLES "map/works.csv", "drydock",
                           "sprawl"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        tilemap map = load(names[i]), copy;
        bytes packed = map_pack(&map);
        assert_true(map_unpack(packed, &copy, &why));
        assert_same_map(&map, &copy);
        free(packed.data);
        tilemap_free(&map);
        tilemap_free(&copy);
    }
}

static map_hash hash_of(const tilemap *map) {
    bytes packed = map_pack(map);
    map_hash hash = map_pack_hash(packed);
    free(packed.data);
    return hash;
}

TEST(the_hash_changes_with_the_map_and_only_then) {
    tilemap map = load(SAMPLE), again = load(SAMPLE);
    assert_memory_equal(hash_of(&map).bytes, hash_of(&again).bytes, sizeof(map_hash));
    again.kinds[0] = 0;
    assert_memory_not_equal(hash_of(&map).bytes, hash_of(&again).bytes, sizeof(map_hash));
    tilemap_free(&map);
    tilemap_free(&again);
}

TEST(a_pack_that_is_cut_short_is_refused) {
    tilemap map = load(SAMPLE), copy;
    bytes packed = map_pack(&map);
    for (size_t size = 0; size < packed.size; size++) {
        assert_false(map_unpack((bytes){packed.data, size}, &copy, &why));
        assert_contains(why.text, "damaged");
    }
    free(packed.data);
    tilemap_free(&map);
}

/* Leaves a fresh sample in `map`. */
static void assert_refused(tilemap *map, const char *cause) {
    tilemap copy;
    bytes packed = map_pack(map);
    assert_false(map_unpack(packed, &copy, &why));
    assert_contains(why.text, cause);
    free(packed.data);
    tilemap_free(map);
    *map = load(SAMPLE);
}

TEST(a_server_cannot_send_a_map_that_no_file_could_hold) {
    tilemap map = load(SAMPLE);
    map.spawns.items[0] = (cell){0, 0};
    assert_refused(&map, "is a wall");
    map.pickup_spots.items[0] = (cell){7, 0};
    assert_refused(&map, "off the map");
    memset(map.kinds, 1, (size_t)tilemap_area(&map));
    assert_refused(&map, "no floor");
    map.layers[1].role = ROLE_GROUND;
    assert_refused(&map, "damaged");
    map.layers[2].tiles[3] = tile_at(4, 0);
    assert_refused(&map, "outside the tileset");
    map.tile_size = 17;
    assert_refused(&map, "smaller than one tile");
    map.tileset_png.data[1] = 'X';
    assert_refused(&map, "not a PNG");
    tilemap_free(&map);
}

TEST(a_label_from_a_server_is_cleaned) {
    tilemap map = load(SAMPLE), copy;
    map_marker marker = {MARKER_DISTRICT, .label = "\x1b\xff"};
    memset(marker.label + 2, 'x', MARKER_LABEL_SIZE - 2);
    LIST_PUSH(map.markers, marker);
    bytes packed = map_pack(&map);
    assert_true(map_unpack(packed, &copy, &why));
    assert_string_equal(copy.markers.items[0].label, "?xxxxxxxxxxxxxxxxxxxxxx");
    free(packed.data);
    tilemap_free(&map);
    tilemap_free(&copy);
}

TEST(a_replay_keeps_a_maps_markers_too) {
    terrain terrain = {.map = load("derelict")};
    cJSON *json = chapter_describe(&(replay_chapter){.terrain = &terrain});
    bytes grid = chapter_grid(&terrain.map);
    tilemap copy;
    assert_true(chapter_read_map(json, grid, (bytes){0}, &copy, &why));
    assert_same_map(&terrain.map, &copy);
    assert_string_equal(copy.markers.items[copy.markers.count - 1].label, "Airlocks");
    cJSON_Delete(json);
    free(grid.data);
    tilemap_free(&terrain.map);
    tilemap_free(&copy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_arrives_as_it_left),
        cmocka_unit_test(the_hash_changes_with_the_map_and_only_then),
        cmocka_unit_test(a_pack_that_is_cut_short_is_refused),
        cmocka_unit_test(a_label_from_a_server_is_cleaned),
        cmocka_unit_test(a_replay_keeps_a_maps_markers_too),
        cmocka_unit_test(a_server_cannot_send_a_map_that_no_file_could_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
