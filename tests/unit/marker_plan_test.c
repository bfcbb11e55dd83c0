/* Where a round's markers go, on maps that have them and on maps that do not. */
#include "common/map/marker_plan.h"

#include <math.h>
#include <string.h>

#include "common/formats/map_file.h"
#include "common/map/generator.h"
#include "tests/support/check.h"
#include "tests/support/marker_walks.h"
#include "tests/support/terrains.h"

static marker_plan plan;

static terrain *open_floor(int width, int height) {
    tilemap map = tilemap_create(width, height);
    return terrain_create(&map);
}

static terrain *shipped(const char *name) {
    tilemap map;
    problem why;
    assert_true(map_load(&(map_source){.name = name}, &map, &why));
    return terrain_create(&map);
}

static void mark(terrain *terrain, marker_kind kind, int team, cell_box cells, const char *label) {
    map_marker marker = {kind, team, .cells = cells};
    memcpy(marker.label, label, strlen(label) + 1);
    LIST_PUSH(terrain->map.markers, marker);
}

static void assert_usable(const terrain *terrain, const map_marker *markers, int count,
                          marker_kind kind) {
    bool is_labelled = kind == MARKER_ZONE || kind == MARKER_DISTRICT;
    for (int i = 0; i < count; i++) {
        cell_box box = markers[i].cells;
        assert_int_equal(markers[i].kind, kind);
        assert_true(tilemap_contains(&terrain->map, box.min) &&
                    tilemap_contains(&terrain->map, box.max));
        bool has_floor = false;
        for (cell at = box.min; at.y <= box.max.y && !has_floor; at.y++)
            for (at.x = box.min.x; at.x <= box.max.x; at.x++)
                has_floor |= regions_is_main(&terrain->regions, at);
        assert_true(has_floor);
        assert_true(is_labelled ? markers[i].label[0] != '\0' : markers[i].team == i + 1);
        for (int other = 0; other < i && is_labelled; other++)
            assert_string_not_equal(markers[i].label, markers[other].label);
    }
}

static void assert_districts_tile(const tilemap *map) {
    int area = 0;
    for (int i = 0; i < plan.district_count; i++) {
        assert_false(markers_clash_with_any(&plan.districts[i], plan.districts, i));
        area += cell_box_area(plan.districts[i].cells);
    }
    assert_int_equal(area, tilemap_area(map));
}

static void assert_apart(const map_marker *markers, int count, int teams) {
    for (int i = 0; i < count; i++)
        assert_false(markers_clash_with_any(&markers[i], markers, i) ||
                     markers_clash_with_any(&markers[i], plan.bases, teams));
}

/* Makes the plan, and checks all that its header promises. */
static void make(const terrain *terrain, marker_wants wants) {
    static marker_plan again;
    marker_plan_make(&plan, terrain, wants);
    marker_plan_make(&again, terrain, wants);
    assert_memory_equal(&plan, &again, sizeof plan);
    assert_usable(terrain, plan.bases, wants.teams, MARKER_BASE);
    assert_usable(terrain, plan.cores, wants.cores * wants.teams, MARKER_CORE);
    assert_usable(terrain, plan.zones, plan.zone_count, MARKER_ZONE);
    assert_usable(terrain, plan.districts, plan.district_count, MARKER_DISTRICT);
    assert_between(plan.first_zones, wants.zones > 0, plan.zone_count);
    assert_true(wants.teams == 0 || (plan.zone_count - plan.first_zones) % wants.teams == 0);
    if (wants.districts)
        assert_districts_tile(&terrain->map);
    if (terrain->regions.main_size >= 3 * wants.teams) {
        assert_apart(plan.bases, wants.teams, 0);
        assert_apart(plan.cores, wants.cores * wants.teams, wants.teams);
        assert_apart(plan.zones, plan.zone_count, wants.teams);
    }
}

TEST(every_map_gets_a_sound_plan) {
    rng rng = {1};
    for (int i = 0; i < 400; i++) {
        int most = i % 3 ? 7 : 40, width = rng_range(&rng, 1, most),
            height = rng_range(&rng, 1, most);
        terrain *terrain = (i % 2 ? terrain_random : terrain_random_kinds)(&rng, width, height,
                                                                           rng_below(&rng, 50));
        int teams = rng_range(&rng, 2, MAP_TEAMS_MAX);
        make(terrain, (marker_wants){teams, true, rng_below(&rng, 12), true});
        terrain_destroy(terrain);
    }
}

TEST(markers_strewn_anywhere_still_give_markers_that_can_be_used) {
    rng rng = {2};
    for (int i = 0; i < 150; i++) {
        terrain *terrain = terrain_random(&rng, 30, 24, 25);
        for (int count = rng_below(&rng, 16); count > 0; count--) {
            marker_kind kind = (marker_kind)rng_below(&rng, MARKER_KIND_COUNT);
            int team = rng_below(&rng, 4), radius = rng_below(&rng, 3);
            mark(terrain, kind, team,
                 tilemap_box_around(&terrain->map, terrain_any_cell(terrain, &rng), radius), "");
        }
        make(terrain, (marker_wants){2 + i % 2, true, 3, true});
        terrain_destroy(terrain);
    }
}

TEST(a_single_cell_a_corridor_and_a_vast_floor_all_have_plans) {
    const cell sizes[] = {{1, 1}, {MAP_SIZE_MAX, 1}, {2, 300}, {700, 700}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        terrain *terrain = open_floor(sizes[i].x, sizes[i].y);
        for (int teams = 2; teams <= MAP_TEAMS_MAX; teams *= 2)
            make(terrain, (marker_wants){teams, true, 20, true});
        assert_true(i == 0 || plan.zone_count >= 20);
        terrain_destroy(terrain);
    }
}

TEST(a_maps_own_markers_are_used_with_no_search) {
    terrain *terrain = shipped("junction");
    int64_t allocations = memory_allocations();
    make(terrain, (marker_wants){2, true, 3, true});
    assert_int_equal(memory_allocations(), allocations);
    const map_marker *own = terrain->map.markers.items;
    assert_memory_equal(plan.bases, own, 2 * sizeof *own);
    assert_memory_equal(plan.cores, own + 2, 2 * sizeof *own);
    assert_memory_equal(plan.zones, own + 4, 3 * sizeof *own);
    make(terrain, (marker_wants){2, .zones = 6});
    assert_true(plan.first_zones == 3 && plan.zone_count == 7);
    assert_memory_equal(plan.zones, own + 4, 3 * sizeof *own);
    terrain_destroy(terrain);
}

TEST(a_core_with_no_team_goes_to_the_nearest_base) {
    terrain *terrain = open_floor(40, 16);
    mark(terrain, MARKER_BASE, 0, cell_box_of((cell){1, 1}), "");
    mark(terrain, MARKER_BASE, 0, cell_box_of((cell){36, 12}), "");
    mark(terrain, MARKER_CORE, 0, cell_box_of((cell){30, 13}), "");
    mark(terrain, MARKER_CORE, 0, cell_box_of((cell){9, 2}), "");
    make(terrain, (marker_wants){2, .cores = true});
    assert_true(plan.cores[0].cells.min.x == 9 && plan.cores[1].cells.min.x == 30);
    terrain_destroy(terrain);
}

TEST(zones_with_no_bases_are_kept_and_lettered_round_the_labels_that_they_have) {
    terrain *terrain = open_floor(60, 40);
    mark(terrain, MARKER_ZONE, 0, (cell_box){{10, 18}, {13, 21}}, "");
    mark(terrain, MARKER_ZONE, 0, (cell_box){{30, 18}, {33, 21}}, "A");
    marker_wants wants = {2, .zones = 2};
    make(terrain, wants);
    assert_true(plan.zone_count == 2 && plan.zones[0].cells.min.x == 10);
    assert_string_equal(plan.zones[0].label, "B");
    assert_between(marker_unfairness(terrain, &plan, wants).zones, 0, 1.5);
    terrain_destroy(terrain);
}

TEST(a_core_is_never_in_a_base_or_reached_only_through_one) {
    terrain *terrain = open_floor(60, 5);
    mark(terrain, MARKER_BASE, 1, (cell_box){{12, 0}, {14, 4}}, "");
    mark(terrain, MARKER_BASE, 2, (cell_box){{45, 0}, {47, 4}}, "");
    mark(terrain, MARKER_CORE, 1, (cell_box){{13, 2}, {13, 2}}, "");
    mark(terrain, MARKER_CORE, 2, (cell_box){{46, 2}, {46, 2}}, "");
    make(terrain, (marker_wants){2, .cores = true});
    assert_int_equal(plan.cores[0].cells.min.x, 14 + 8);
    assert_int_equal(plan.cores[1].cells.min.x, 45 - 8);
    terrain_destroy(terrain);
}

TEST(districts_are_the_maps_own_only_if_they_cover_its_floor) {
    terrain *terrain = terrain_from_rows("########\n#......#\n#......#\n#......#\n########\n");
    mark(terrain, MARKER_DISTRICT, 0, (cell_box){{1, 1}, {3, 3}}, "West");
    make(terrain, (marker_wants){.districts = true});
    assert_int_equal(plan.district_count, 9);
    assert_string_equal(plan.districts[5].label, "Deck C2");
    mark(terrain, MARKER_DISTRICT, 0, (cell_box){{4, 1}, {6, 3}}, "East");
    marker_plan_make(&plan, terrain, (marker_wants){.districts = true});
    assert_int_equal(plan.district_count, 2);
    assert_string_equal(plan.districts[1].label, "East");
    terrain_destroy(terrain);
}

/* The worst is measured from the middles of bases, while the plan measures from their edges. */
TEST(placed_markers_are_a_like_walk_for_every_team) {
    static const char *const names[] = {"drydock",  "commons", "shards",
                                        "hothouse", "sprawl",  "relay"};
    rng rng = {3};
    unfairness mean = {0};
    double worst_rival = 0;
    int count = 0;
    for (int i = 0; i < 3 * COUNT_OF(names); i++) {
        int width = rng_range(&rng, 30, 90), height = rng_range(&rng, 30, 60);
        tilemap arena = generator_arena(width, height, rng_next(&rng));
        terrain *terrain = i % 3 == 0   ? shipped(names[i / 3])
                           : i % 3 == 1 ? terrain_create(&arena)
                                        : terrain_random(&rng, width, height, 20);
        terrain->map.markers.count = 0;
        for (int teams = 2; teams <= 4; teams++, count++) {
            marker_wants wants = {teams, true, .zones = 3};
            make(terrain, wants);
            assert_true(plan.zone_count >= 3);
            unfairness found = marker_unfairness(terrain, &plan, wants);
            assert_between(fmax(found.own_core, found.zones), 0, 5);
            worst_rival = fmax(worst_rival, found.rivals_core);
            mean = (unfairness){mean.own_core + found.own_core,
                                mean.rivals_core + found.rivals_core, mean.zones + found.zones};
        }
        tilemap_free(&arena);
        terrain_destroy(terrain);
    }
    print_message("mean unfairness in cells: own core %.2f, rival's core %.2f, zones %.2f\n",
                  mean.own_core / count, mean.rivals_core / count, mean.zones / count);
    assert_between(fmax(mean.own_core, mean.zones) / count, 0, 1.5);
    assert_between(mean.rivals_core / count, 0, 2.5);
    assert_between(worst_rival, 0, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_map_gets_a_sound_plan),
        cmocka_unit_test(markers_strewn_anywhere_still_give_markers_that_can_be_used),
        cmocka_unit_test(a_single_cell_a_corridor_and_a_vast_floor_all_have_plans),
        cmocka_unit_test(a_maps_own_markers_are_used_with_no_search),
        cmocka_unit_test(a_core_with_no_team_goes_to_the_nearest_base),
        cmocka_unit_test(zones_with_no_bases_are_kept_and_lettered_round_the_labels_that_they_have),
        cmocka_unit_test(a_core_is_never_in_a_base_or_reached_only_through_one),
        cmocka_unit_test(districts_are_the_maps_own_only_if_they_cover_its_floor),
        cmocka_unit_test(placed_markers_are_a_like_walk_for_every_team),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
