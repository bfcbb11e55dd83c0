/* Straight moves and projectiles among walls, against geometry in floating point. */
#include <math.h>

#include "common/game/flight.h"
#include "common/game/sweep.h"
#include "tests/support/check.h"
#include "tests/support/terrains.h"

/* When the move first meets the box grown by `margin`, from 0 to 1, or infinity. */
static double exact_entry(box target, double margin, vec2 from, vec2 move) {
    const double lows[] = {target.min.x - margin - from.x, target.min.y - margin - from.y};
    const double highs[] = {target.max.x + margin - from.x, target.max.y + margin - from.y};
    const double moves[] = {move.x, move.y};
    double enter = 0, leave = 1;
    for (int axis = 0; axis < 2; axis++) {
        if (moves[axis] == 0 && (lows[axis] > 0 || highs[axis] < 0))
            return INFINITY;
        if (moves[axis] == 0)
            continue;
        enter = fmax(enter, fmin(lows[axis] / moves[axis], highs[axis] / moves[axis]));
        leave = fmin(leave, fmax(lows[axis] / moves[axis], highs[axis] / moves[axis]));
    }
    return enter <= leave ? enter : INFINITY;
}

static double exact_wall_entry(const tilemap *map, double margin, vec2 from, vec2 move) {
    double first = INFINITY;
    for (int y = -1; y <= map->height; y++)
        for (int x = -1; x <= map->width; x++) {
            box wall = {{x * FIXED_ONE, y * FIXED_ONE},
                        {(x + 1) * FIXED_ONE - 1, (y + 1) * FIXED_ONE - 1}};
            if (tilemap_is_wall(map, (cell){x, y}))
                first = fmin(first, exact_entry(wall, margin, from, move));
        }
    return first;
}

/* Often along an axis, or between the middles of cells, which passes exactly through corners. */
static vec2 any_move(rng *rng, vec2 *from) {
    vec2 move = angle_vector(rng_below(rng, ANGLE_TURN), rng_below(rng, 6 * FIXED_ONE));
    if (rng_percent(rng, 20))
        *(rng_percent(rng, 50) ? &move.x : &move.y) = 0;
    if (rng_percent(rng, 20)) {
        *from = cell_centre(cell_at(*from));
        move = vec2_sub(cell_centre(cell_at(vec2_add(*from, move))), *from);
    }
    return move;
}

TEST(a_point_stops_at_the_first_wall_and_not_before) {
    rng rng = {1};
    int stopped = 0;
    for (int trial = 0; trial < 100; trial++) {
        terrain *terrain = terrain_random(&rng, 10, 10, trial % 30);
        for (int i = 0; i < 100; i++) {
            vec2 from = terrain_clear_place(terrain, &rng, 0), move = any_move(&rng, &from);
            int32_t time = sweep_walls(&terrain->map, from, move);
            double at_latest = exact_wall_entry(&terrain->map, 0, from, move);
            double at_earliest = exact_wall_entry(&terrain->map, 1, from, move);
            double one_unit =
                fmax(move.x ? 1.0 / int_abs(move.x) : 0, move.y ? 1.0 / int_abs(move.y) : 0);
            assert_true(terrain_is_clear(terrain, sweep_point(from, move, time), 0));
            if (time == SWEEP_CLEAR)
                assert_true(isinf(at_latest));
            else
                assert_between((double)time / SWEEP_WHOLE, at_earliest - one_unit - 1e-5,
                               at_latest);
            stopped += time != SWEEP_CLEAR;
        }
        terrain_destroy(terrain);
    }
    assert_between(stopped, 3000, 8000);
}

TEST(sight_is_clear_just_when_a_point_would_get_through) {
    rng rng = {8};
    terrain *terrain = terrain_random(&rng, 12, 12, 15);
    for (int i = 0; i < 50000; i++) {
        vec2 from = terrain_clear_place(terrain, &rng, 0), move = any_move(&rng, &from);
        assert_int_equal(sweep_in_sight(&terrain->map, from, vec2_add(from, move)),
                         sweep_walls(&terrain->map, from, move) == SWEEP_CLEAR);
    }
    terrain_destroy(terrain);
}

TEST(nothing_squeezes_between_walls_that_meet_at_a_corner) {
    terrain *terrain = terrain_from_rows(".#.\n#.#\n.#.\n");
    for (int i = 0; i < 4; i++) {
        vec2 corner = cell_centre((cell){i % 2 * 2, i / 2 * 2}), middle = cell_centre((cell){1, 1});
        assert_false(sweep_in_sight(&terrain->map, middle, corner));
        assert_false(sweep_in_sight(&terrain->map, corner, middle));
    }
    terrain_destroy(terrain);
}

TEST(a_box_is_met_when_the_line_enters_it_however_fast_the_move) {
    rng rng = {2};
    int met = 0;
    for (int trial = 0; trial < 50000; trial++) {
        box target = box_square((vec2){0}, rng_range(&rng, 1, FIXED_ONE));
        vec2 from = angle_vector(rng_below(&rng, ANGLE_TURN), rng_below(&rng, 2 * FIXED_ONE));
        vec2 move = any_move(&rng, &from);
        int32_t time = sweep_box(target, from, move);
        if (time == SWEEP_CLEAR)
            assert_true(isinf(exact_entry(target, 0, from, move)));
        else
            assert_between((double)time / SWEEP_WHOLE, exact_entry(target, 1, from, move) - 1e-5,
                           exact_entry(target, 0, from, move) + 1e-9);
        met += time != SWEEP_CLEAR;
    }
    assert_true(met > 10000);
}

TEST(a_square_fits_just_when_no_wall_is_in_its_way) {
    rng rng = {3};
    int fitted = 0;
    for (int trial = 0; trial < 10000; trial++) {
        terrain *terrain = terrain_random(&rng, 8, 8, 10);
        fixed half_size = rng_range(&rng, 1, FIXED(0.45));
        vec2 from = terrain_clear_place(terrain, &rng, half_size), move = any_move(&rng, &from);
        bool fits = sweep_fits(&terrain->map, from, vec2_add(from, move), half_size);
        assert_int_equal(
            fits, isinf(exact_wall_entry(&terrain->map, half_size + !fits, from, move)) != 0);
        fitted += fits;
        terrain_destroy(terrain);
    }
    assert_between(fitted, 2000, 8000);
}

TEST(a_shot_at_any_speed_never_leaves_the_region_that_it_was_fired_in) {
    rng rng = {4};
    for (int trial = 0; trial < 3000; trial++) {
        terrain *terrain = terrain_random(&rng, 16, 16, trial % 45);
        volley volley = {.origin = terrain_clear_place(terrain, &rng, 0),
                         .heading = trial % 2 ? trial : trial * DEGREES(45)};
        volley.speed = rng_range(&rng, 30, SHOT_SPEED_MAX);
        volley.life = rng_range(&rng, 1, trial % 3 ? 20 : SHOT_LIFE_MAX);
        flight plan = flight_plan(&volley, 0, &terrain->map);
        assert_between(plan.life, 1, volley.life);
        for (int age = 0; age <= plan.life + 1; age++) {
            vec2 at = flight_position(&plan, volley.origin, age);
            assert_true(regions_connected(&terrain->regions, cell_at(volley.origin), cell_at(at)));
            assert_true(
                vec2_within(at, flight_position(&plan, volley.origin, age + 1), volley.speed + 3));
        }
        terrain_destroy(terrain);
    }
}

TEST(a_volley_fans_out_and_each_shot_ends_at_a_wall_or_at_its_range) {
    terrain *terrain =
        terrain_from_rows("...#....\n........\n........\n........\n........\n........\n");
    volley volley = {.origin = cell_centre((cell){0, 0}),
                     .spread = ANGLE_QUARTER,
                     .speed = FIXED_HALF,
                     .count = 2,
                     .life = 8};
    flight east = flight_plan(&volley, 0, &terrain->map),
           south = flight_plan(&volley, 1, &terrain->map);
    assert_true(east.hits_wall && east.life == 5);
    assert_between(east.end.x, 3 * FIXED_ONE - 2, 3 * FIXED_ONE - 1);
    assert_true(!south.hits_wall && south.life == 8);
    assert_true(vec2_equal(south.end, cell_centre((cell){0, 4})));
    terrain_destroy(terrain);
}

TEST(opponents_are_other_characters_not_of_ones_team) {
    assert_true(are_opponents(1, TEAM_NONE, 2, TEAM_NONE));
    assert_true(are_opponents(1, TEAM_A, 2, TEAM_B));
    assert_false(are_opponents(1, TEAM_A, 2, TEAM_A));
    assert_false(are_opponents(1, TEAM_NONE, 1, TEAM_NONE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_stops_at_the_first_wall_and_not_before),
        cmocka_unit_test(sight_is_clear_just_when_a_point_would_get_through),
        cmocka_unit_test(nothing_squeezes_between_walls_that_meet_at_a_corner),
        cmocka_unit_test(a_box_is_met_when_the_line_enters_it_however_fast_the_move),
        cmocka_unit_test(a_square_fits_just_when_no_wall_is_in_its_way),
        cmocka_unit_test(a_shot_at_any_speed_never_leaves_the_region_that_it_was_fired_in),
        cmocka_unit_test(a_volley_fans_out_and_each_shot_ends_at_a_wall_or_at_its_range),
        cmocka_unit_test(opponents_are_other_characters_not_of_ones_team),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
