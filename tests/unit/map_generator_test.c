/* Generated arenas. */
#include <string.h>

#include "common/map/generator.h"
#include "common/map/regions.h"
#include "tests/support/check.h"

static cell_kind turned_half_round(cell_kind kind) {
    return cell_kind_is_conveyor(kind) ? CELL_CONVEYOR_UP + (kind - CELL_CONVEYOR_UP + 2) % 4
                                       : kind;
}

/* Even with its teleporters walled up. */
static int count_regions(tilemap *map) {
    for (; map->teleporters.count > 0; map->teleporters.count--)
        for (int end = 0; end < 2; end++)
            tilemap_set_kind(map, map->teleporters.items[map->teleporters.count - 1].ends[end],
                             CELL_WALL);
    regions regions = regions_find(map);
    regions_free(&regions);
    return regions.count;
}

static unsigned kinds_seen;

static void check_equipped_arena(int width, int height, uint64_t seed) {
    tilemap map = generator_equipped_arena(width, height, seed);
    assert_true(tilemap_check(&map, &(problem){""}));
    assert_true(map.markers.count == 3 || int_min(width, height) < 7);
    bool fair = true;
    for (int i = 0, area = tilemap_area(&map); i < area; i++) {
        fair &= map.kinds[i] == turned_half_round(map.kinds[area - 1 - i]);
        kinds_seen |= 1U << map.kinds[i];
    }
    if (!fair || count_regions(&map) != 1)
        fail_msg("%dx%d, seed %d: unfair, or cut in parts", width, height, (int)seed);
    tilemap_free(&map);
}

static void check_arena(int width, int height, uint64_t seed) {
    check_equipped_arena(width, height, seed);
    tilemap map = generator_arena(width, height, seed);
    regions regions = regions_find(&map);
    if (regions.count != 1)
        fail_msg("%dx%d, seed %d: %d regions", width, height, (int)seed, regions.count);
    int area = tilemap_area(&map);
    if (int_min(width, height) >= 12)
        assert_between(100.0 * regions.floor_count / area, 35, 92);
    bool fair = true, enclosed = true;
    for (int i = 0; i < area; i++) {
        fair &= map.kinds[i] == map.kinds[area - 1 - i];
        enclosed &= map.kinds[i] || (i > width && i % width > 0);
    }
    assert_true(fair && enclosed);
    regions_free(&regions);
    tilemap_free(&map);
}

TEST(an_arena_of_any_size_is_connected_enclosed_and_the_same_for_both_sides) {
    rng rng = {1};
    for (int width = GENERATOR_SIZE_MIN; width < 48; width++)
        for (int height = GENERATOR_SIZE_MIN; height < 48; height++)
            check_arena(width, height, (uint64_t)rng_below(&rng, 1000));
    for (uint64_t seed = 0; seed < 100; seed++)
        check_arena(rng_range(&rng, 40, 200), rng_range(&rng, 40, 200), seed);
    check_arena(MAP_SIZE_MAX, GENERATOR_SIZE_MIN, 1);
    check_arena(60, MAP_SIZE_MAX, 1);
    check_equipped_arena(1024, 1024, 1);
    assert_int_equal(kinds_seen, (1U << CELL_STORED_KIND_COUNT) - 1);
}

TEST(the_seed_decides_the_arena) {
    tilemap maps[] = {generator_arena(64, 44, 7), generator_arena(64, 44, 7),
                      generator_arena(64, 44, 8)};
    assert_memory_equal(maps[0].kinds, maps[1].kinds, 64 * 44);
    assert_memory_not_equal(maps[0].kinds, maps[2].kinds, 64 * 44);
    for (int i = 0; i < COUNT_OF(maps); i++)
        tilemap_free(&maps[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arena_of_any_size_is_connected_enclosed_and_the_same_for_both_sides),
        cmocka_unit_test(the_seed_decides_the_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
