/* A character on pits, conveyors and teleporters. */
#include "common/game/body.h"
#include "common/game/walk.h"
#include "tests/support/check.h"
#include "tests/support/terrains.h"

static path_finder finder;
static terrain *ground;
static rules default_rules;
static struct walker {
    pose pose;
    body self;
    route route;
    int falls, teleports;
} ada;

static const input idle, eastward = {.move = {MOVE_FULL, 0}}, westward = {.move = {-MOVE_FULL, 0}};
static const input dash = {.buttons = BUTTON_DASH};

static void start_on(terrain *made, cell at) {
    terrain_destroy(ground);
    ground = made;
    default_rules = rules_default();
    ada = (struct walker){.pose.position = cell_centre(at)};
}

static void start(const char *rows, int x, int y) {
    start_on(terrain_from_rows(rows), (cell){x, y});
}

static void run(input controls, int ticks) {
    for (; ticks > 0 && !ada.falls; ticks--) {
        body_report report = body_step(&ada.pose, &ada.self, &ada.route, &controls,
                                       &(body_context){ground, &default_rules, &finder, true});
        ada.falls += report.falls;
        ada.teleports += report.teleported;
        controls = input_held(&controls);
    }
}

static bool is_at(int x, int y) {
    return cell_equal(cell_at(ada.pose.position), (cell){x, y});
}

static input go_to(cell goal) {
    return (input){.order = ORDER_GOTO, .goal = goal};
}

TEST(a_pit_stops_a_walk_and_a_dash_crosses_it) {
    start("..OO...\n", 0, 0);
    run(eastward, 60);
    assert_true(is_at(1, 0) && !walk_overhangs(&ground->map, ada.pose.position));
    run(dash, 30);
    assert_true(is_at(4, 0) && !ada.falls);
}

TEST(a_dash_that_ends_just_short_is_forgiven_and_one_that_would_end_far_short_stops_at_the_edge) {
    for (int tenths = 1; tenths < 10; tenths++) {
        start("....OOO...\n", 0, 0);
        fixed length = default_rules.dash_speed * default_rules.dash_time;
        default_rules.dash_time -= (length - 3 * FIXED_ONE) / default_rules.dash_speed;
        length = default_rules.dash_speed * default_rules.dash_time;
        ada.pose.position.x = 7 * FIXED_ONE - length - tenths * FIXED_ONE / 10;
        run(dash, 30);
        if (tenths <= 5)
            assert_true(!ada.falls && is_at(7, 0) &&
                        !walk_overhangs(&ground->map, ada.pose.position));
        assert_true(!ada.falls && (tenths < 8 || is_at(3, 0)));
    }
}

TEST(a_stun_in_mid_dash_or_a_shove_over_the_edge_is_a_fall) {
    start("..OO...\n", 1, 0);
    run(dash, 3);
    ada.self.status |= STATUS_STUNNED;
    run(idle, 1);
    assert_true(ada.falls);

    start("..O....\n", 1, 0);
    body_shove(&ada.self, 0, 4 * FIXED_ONE);
    run(westward, 30);
    assert_true(ada.falls);
}

TEST(a_pull_is_not_undone_at_the_edge) {
    start("..O....\n", 0, 0);
    ada.self.status |= STATUS_PULLED;
    for (int i = 0; i < 60; i++) {
        ada.pose.position =
            walk_step_over_pits(&ground->map, ada.pose.position, (vec2){FIXED(0.05), 0});
        run(idle, 1);
    }
    assert_true(ada.falls);
}

TEST(a_conveyor_carries_at_its_speed_and_never_over_an_edge) {
    start(">>>>>O.\n", 0, 0);
    run(idle, 20);
    assert_int_equal(ada.pose.position.x, FIXED_HALF + 20 * default_rules.conveyor_speed);
    run(idle, 300);
    assert_true(is_at(4, 0) && !ada.falls);
}

TEST(a_teleporter_sends_nobody_back_until_they_have_stepped_off) {
    start(".T.#.T..\n", 0, 0);
    while (!ada.teleports)
        run(eastward, 1);
    assert_true(vec2_equal(ada.pose.position, cell_centre((cell){5, 0})));
    ada.pose.velocity = (vec2){0};
    run(idle, 60);
    run(eastward, 15);
    assert_true(is_at(6, 0) && ada.teleports == 1);
    run(westward, 40);
    assert_true(is_at(0, 0) && ada.teleports == 2);
}

TEST(a_route_takes_a_teleporter_only_when_that_is_shorter) {
    const char *rows = "................\n"
                       "..T..........T..\n"
                       "................\n";
    start(rows, 0, 1);
    run(go_to((cell){4, 1}), 120);
    assert_true(is_at(4, 1) && ada.teleports == 0);
    run(go_to((cell){15, 1}), 60);
    assert_true(is_at(15, 1) && ada.teleports == 1);
    run(go_to((cell){13, 1}), 120);
    assert_true(is_at(2, 1) && !route_is_walking(&ada.self.route));
    ada.route.on_foot = true;
    run(go_to((cell){15, 0}), 180);
    assert_true(is_at(15, 0) && ada.teleports == 2);
}

TEST(a_route_walks_beside_a_conveyor_that_runs_against_it) {
    start("............\n"
          ".<<<<<<<<<<.\n",
          0, 1);
    run(go_to((cell){11, 1}), 15);
    for (int i = 0; i < 90; i++) {
        run(idle, 1);
        assert_int_equal(cell_at(ada.pose.position).y, 0);
    }
    run(idle, 60);
    assert_true(is_at(11, 1));
}

TEST(every_walk_to_a_cell_that_can_be_reached_gets_there) {
    rng rng = {3};
    int arrived = 0;
    for (int trial = 0; trial < 600; trial++) {
        terrain *made = terrain_random_kinds(&rng, 16, 16, trial % 30);
        start_on(made, regions_random_cell(&made->regions, &rng));
        cell goal = regions_random_cell(&made->regions, &rng);
        run(go_to(goal), 1);
        for (int left = 20 * TICK_HZ; left > 0 && route_is_walking(&ada.self.route); left--)
            run(idle, 1);
        assert_true(!ada.falls && cell_equal(cell_at(ada.pose.position), goal));
        arrived += ada.teleports > 0;
    }
    assert_true(arrived > 50);
}

TEST(whatever_happens_a_body_falls_or_ends_up_clear_of_every_edge) {
    rng rng = {4};
    int falls = 0;
    for (int trial = 0; trial < 600; trial++) {
        terrain *made = terrain_random_kinds(&rng, 12, 12, 30);
        start_on(made, regions_random_cell(&made->regions, &rng));
        for (int i = 0; i < 12 && !ada.falls; i++) {
            input controls = {.move = angle_vector(rng_below(&rng, ANGLE_TURN), MOVE_FULL)};
            controls.buttons = rng_percent(&rng, 30) ? BUTTON_DASH : 0;
            if (rng_percent(&rng, 20))
                body_shove(&ada.self, rng_below(&rng, ANGLE_TURN), FIXED_ONE);
            run(controls, 25);
            assert_false(tilemap_stops_shots(&ground->map, cell_at(ada.pose.position)));
        }
        run(idle, 40);
        assert_true(ada.falls || !walk_overhangs(&ground->map, ada.pose.position));
        falls += ada.falls;
    }
    assert_true(falls > 20 && falls < 400);
}

TEST(nobody_falls_by_walking_and_dashing) {
    rng rng = {4};
    start("..OO..O.OOOO..\n"
          ".OOOO...OOOO.O\n"
          "OOOOO.#.OO...O\n"
          "..O...O....OOO\n",
          0, 0);
    for (int i = 0; i < 5000; i++) {
        run((input){.move = angle_vector(rng_below(&rng, ANGLE_TURN), MOVE_FULL),
                    .buttons = rng_percent(&rng, 50) ? BUTTON_DASH : 0},
            rng_range(&rng, 1, 20));
        assert_false(ada.falls);
    }
}

TEST(a_teleporter_with_no_floor_beside_it_sends_a_robot_straight_back) {
    const char *const maps[] = {".T#T#\n", ".T#TO\n"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        start(maps[i], 0, 0);
        while (!ada.teleports)
            run(eastward, 1);
        run(idle, 60);
        assert_true(is_at(1, 0) && ada.teleports == 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pit_stops_a_walk_and_a_dash_crosses_it),
        cmocka_unit_test(
            a_dash_that_ends_just_short_is_forgiven_and_one_that_would_end_far_short_stops_at_the_edge),
        cmocka_unit_test(a_stun_in_mid_dash_or_a_shove_over_the_edge_is_a_fall),
        cmocka_unit_test(a_pull_is_not_undone_at_the_edge),
        cmocka_unit_test(a_conveyor_carries_at_its_speed_and_never_over_an_edge),
        cmocka_unit_test(a_teleporter_sends_nobody_back_until_they_have_stepped_off),
        cmocka_unit_test(a_route_takes_a_teleporter_only_when_that_is_shorter),
        cmocka_unit_test(a_route_walks_beside_a_conveyor_that_runs_against_it),
        cmocka_unit_test(every_walk_to_a_cell_that_can_be_reached_gets_there),
        cmocka_unit_test(whatever_happens_a_body_falls_or_ends_up_clear_of_every_edge),
        cmocka_unit_test(nobody_falls_by_walking_and_dashing),
        cmocka_unit_test(a_teleporter_with_no_floor_beside_it_sends_a_robot_straight_back),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    terrain_destroy(ground);
    path_finder_free(&finder);
    return failures;
}
