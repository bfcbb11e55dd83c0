/* Generated arenas. */
#include <string.h>

#include "common/map/generator.h"
#include "common/map/regions.h"
#include "tests/support/check.h"

static void check_arena(int width, int height, uint64_t seed) {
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
