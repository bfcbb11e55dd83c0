/* A character's box among walls. */
#include "common/base/angle.h"
#include "common/game/walk.h"
#include "tests/support/check.h"
#include "tests/support/terrains.h"

enum { PACE = FIXED_ONE / 10 };

static vec2 walk_on(const terrain *terrain, vec2 at, vec2 step, int ticks) {
    while (ticks-- > 0)
        at = walk_step(&terrain->map, at, step);
    return at;
}

TEST(no_step_enters_a_wall_leaves_its_region_or_gains_speed) {
    rng rng = {1};
    for (int trial = 0; trial < 400; trial++) {
        terrain *terrain = terrain_random(&rng, 12, 12, trial % 50);
        vec2 at = terrain_clear_place(terrain, &rng, WALK_HALF_SIZE), step = {0};
        for (int tick = 0; tick < 500; tick++) {
            if (rng_percent(&rng, 15))
                step =
                    angle_vector(rng_below(&rng, 32) * ANGLE_TURN / 32, rng_below(&rng, FIXED_ONE));
            vec2 next = walk_step(&terrain->map, at, step);
            assert_true(terrain_is_clear(terrain, next, WALK_HALF_SIZE));
            assert_true(regions_connected(&terrain->regions, cell_at(at), cell_at(next)));
            assert_true(int_abs(next.x - at.x) + int_abs(next.y - at.y) <=
                        int_abs(step.x) + int_abs(step.y));
            at = next;
        }
        terrain_destroy(terrain);
    }
}

TEST(a_slanting_walk_slides_along_a_wall_into_the_corner) {
    terrain *terrain = terrain_from_rows(".....\n");
    vec2 start = cell_centre((cell){0, 0}), step = {PACE, -PACE};
    assert_true(
        vec2_equal(walk_on(terrain, start, step, 10), (vec2){start.x + 10 * PACE, WALK_HALF_SIZE}));
    assert_true(vec2_equal(walk_on(terrain, start, step, 99),
                           (vec2){5 * FIXED_ONE - 1 - WALK_HALF_SIZE, WALK_HALF_SIZE}));
    terrain_destroy(terrain);
}

TEST(a_door_takes_anyone_whose_middle_is_in_line_with_it_from_any_side_at_any_speed) {
    terrain *across = terrain_from_rows("..#..\n..#..\n.....\n..#..\n..#..\n");
    terrain *down = terrain_from_rows(".....\n.....\n##.##\n.....\n.....\n");
    for (fixed offset = -FIXED_HALF; offset < FIXED_HALF; offset += 7)
        for (fixed speed = PACE / 2; speed < FIXED_ONE; speed *= 2)
            for (int way = -1; way <= 1; way += 2) {
                fixed along = FIXED(2.5) - 2 * way * FIXED_ONE, side = FIXED(2.5) + offset;
                vec2 a = walk_on(across, (vec2){along, side}, (vec2){way * speed, 0}, 120);
                vec2 b = walk_on(down, (vec2){side, along}, (vec2){0, way * speed}, 120);
                assert_true(cell_equal(cell_at(a), (cell){2 + 2 * way, 2}));
                assert_true(cell_equal(cell_at(b), (cell){2, 2 + 2 * way}));
            }
    terrain_destroy(across);
    terrain_destroy(down);
}

TEST(a_flat_wall_stops_a_walk_without_turning_it_aside) {
    terrain *terrain = terrain_from_rows("..#\n..#\n..#\n");
    vec2 end = walk_on(terrain, (vec2){FIXED(0.5), FIXED(1.1)}, (vec2){PACE, 0}, 60);
    assert_true(vec2_equal(end, (vec2){2 * FIXED_ONE - 1 - WALK_HALF_SIZE, FIXED(1.1)}));
    terrain_destroy(terrain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_step_enters_a_wall_leaves_its_region_or_gains_speed),
        cmocka_unit_test(a_slanting_walk_slides_along_a_wall_into_the_corner),
        cmocka_unit_test(
            a_door_takes_anyone_whose_middle_is_in_line_with_it_from_any_side_at_any_speed),
        cmocka_unit_test(a_flat_wall_stops_a_walk_without_turning_it_aside),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
