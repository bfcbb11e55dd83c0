/* A character under its own input: steering, dashing, and routes to a cell. */
#include <string.h>

#include "common/game/body.h"
#include "common/game/walk.h"
#include "common/net/state_fields.h"
#include "tests/support/check.h"
#include "tests/support/records.h"
#include "tests/support/terrains.h"

static path_finder finder;

typedef struct walker {
    pose pose;
    body self;
    route route;
} walker;

static terrain *ground;
static rules default_rules;
static walker ada;

static const input idle, eastward = {.move = {MOVE_FULL, 0}};

static int free_terrain(void **state) {
    (void)state;
    terrain_destroy(ground);
    ground = NULL;
    return 0;
}

static void start_on(terrain *made, cell at) {
    free_terrain(NULL);
    ground = made;
    default_rules = rules_default();
    ada = (walker){.pose.position = cell_centre(at)};
}

static void start_in_the_open(void) {
    start_on(terrain_random(&(rng){0}, 60, 60, 0), (cell){20, 20});
}

static body_report step_walker(walker *who, input controls) {
    return body_step(&who->pose, &who->self, &who->route, &controls,
                     &(body_context){ground, &default_rules, &finder, true});
}

static body_report step(input controls) {
    return step_walker(&ada, controls);
}

/* Returns how far the character gets. */
static fixed hold(input controls, int ticks) {
    vec2 from = ada.pose.position;
    while (ticks-- > 0)
        step(controls);
    return vec2_distance(from, ada.pose.position);
}

static input go_to(cell goal) {
    return (input){.order = ORDER_GOTO, .goal = goal};
}

/* Returns the ticks that it took. */
static int finish_route(cell goal, int tick_limit) {
    int ticks = 0;
    for (; ada.self.route.active || ada.self.route.wanted; ticks++) {
        assert_true(ticks < tick_limit);
        step(idle);
    }
    assert_true(vec2_equal(ada.pose.position, cell_centre(goal)));
    assert_int_equal(hold(idle, 10), 0);
    return ticks;
}

TEST(a_diagonal_is_no_faster_and_half_a_stick_is_half_as_fast) {
    const struct {
        vec2 move;
        double ratio;
    } sticks[] = {{{MOVE_FULL, 0}, 1}, {{-MOVE_FULL, MOVE_FULL}, 1}, {{0, 64}, 0.5}};
    for (int i = 0; i < COUNT_OF(sticks); i++) {
        start_in_the_open();
        hold((input){.move = sticks[i].move}, 2 * default_rules.walk_ramp);
        assert_near(hold((input){.move = sticks[i].move}, 60),
                    sticks[i].ratio * 60 * default_rules.walk_speed, 90);
        hold(idle, 2 * default_rules.walk_ramp);
        assert_int_equal(hold(idle, 10), 0);
    }
}

TEST(the_slowed_walk_at_their_ratio) {
    start_in_the_open();
    ada.self.status = STATUS_SLOWED;
    hold(eastward, 10);
    assert_int_equal(hold(eastward, 60),
                     60 * fixed_mul(default_rules.walk_speed, default_rules.slow_ratio));
}

TEST(the_helpless_do_nothing_and_lose_their_charge) {
    const int32_t states[] = {STATUS_STUNNED, STATUS_FROZEN, STATUS_DEAD};
    for (int i = 0; i < COUNT_OF(states); i++) {
        start_in_the_open();
        hold((input){.move = eastward.move, .buttons = BUTTON_FIRE}, default_rules.charge_full);
        ada.self.status = states[i];
        input everything = {.move = eastward.move, .buttons = BUTTONS_ALL};
        body_report report = step(everything);
        assert_false(report.dashed || report.fired);
        assert_int_equal(hold(everything, 30), 0);
        ada.self.status = 0;
        assert_false(step(idle).fired);
    }
}

TEST(a_dash_from_a_standstill_follows_the_aim_and_then_cools_down) {
    start_in_the_open();
    input dash = {.aim = ANGLE_QUARTER, .buttons = BUTTON_DASH};
    vec2 from = ada.pose.position;
    assert_true(step(dash).dashed);
    hold(dash, default_rules.dash_time - 1);
    assert_true(vec2_equal(vec2_sub(ada.pose.position, from),
                           (vec2){0, default_rules.dash_speed * default_rules.dash_time}));
    for (int tick = default_rules.dash_time; tick < default_rules.dash_cooldown; tick++)
        assert_false(step(dash).dashed);
    assert_true(step(dash).dashed);
}

TEST(a_shot_leaves_from_the_character_along_its_aim) {
    start_in_the_open();
    body_report report = step((input){.move = eastward.move, .aim = 77, .buttons = BUTTON_FIRE});
    assert_true(report.fired && report.shot.heading == 77);
    assert_true(vec2_equal(report.shot.origin, ada.pose.position));
}

TEST(an_orb_swings_only_while_the_button_is_held) {
    start_in_the_open();
    ada.self.orb.kind = ORB_RAPID;
    hold((input){.buttons = BUTTON_SWING}, default_rules.orb_lap / 2);
    hold((input){.aim = 1000}, 10);
    assert_near(ada.self.orb.bearing, DEGREES(180), DEGREES(5));
}

TEST(a_route_reaches_any_cell_no_slower_than_its_path) {
    rng rng = {1};
    for (int trial = 0; trial < 400; trial++) {
        start_on(terrain_random(&rng, 24, 24, trial % 40), (cell){0, 0});
        ada.pose.position = terrain_clear_place(ground, &rng, WALK_HALF_SIZE);
        cell goal = regions_random_cell(&ground->regions, &rng);
        path shortest = path_find(&finder, ground,
                                  &(path_query){.from = cell_at(ada.pose.position), .to = goal});
        double cells = shortest.count + 0.42 * shortest.diagonals;
        assert_false(step(go_to(goal)).refused);
        finish_route(goal, (int)(1.1 * cells * FIXED_ONE / default_rules.walk_speed));
    }
}

TEST(a_route_with_more_corners_than_waypoints_is_walked_in_parts) {
    enum { WIDTH = 161 };
    char rows[3 * (WIDTH + 1) + 1] = "";
    for (int i = 0; i < 3 * (WIDTH + 1); i++) {
        int x = i % (WIDTH + 1), y = i / (WIDTH + 1);
        rows[i] = x == WIDTH ? '\n' : x % 2 && y != (x % 4 == 1 ? 2 : 0) ? '#' : '.';
    }
    start_on(terrain_from_rows(rows), (cell){0, 0});
    step(go_to((cell){WIDTH - 1, 0}));
    finish_route((cell){WIDTH - 1, 0}, 4000);
}

TEST(a_click_on_a_wall_or_a_sealed_room_is_refused_without_a_search_and_the_walk_goes_on) {
    start_on(terrain_from_rows(".....#.\n"), (cell){0, 0});
    step(go_to((cell){4, 0}));
    for (int x = 5; x <= 7; x++) {
        body_report report = step(go_to((cell){x, 0}));
        assert_true(report.refused && report.search_work == 0);
    }
    finish_route((cell){4, 0}, 60);
}

TEST(stopping_or_steering_ends_a_route_and_a_chase) {
    const input interruptions[] = {{.order = ORDER_STOP}, {.move = {0, 1}}};
    for (int i = 0; i < COUNT_OF(interruptions); i++) {
        start_in_the_open();
        step(go_to((cell){50, 20}));
        ada.self.status = STATUS_CHASING;
        step(interruptions[i]);
        hold(idle, 10);
        assert_true(hold(idle, 10) == 0 && ada.self.status == 0);
    }
}

TEST(a_route_goes_on_after_a_dash) {
    start_on(terrain_from_rows("......\n####.#\n......\n"), (cell){0, 0});
    step(go_to((cell){0, 2}));
    hold(idle, 30);
    assert_true(step((input){.buttons = BUTTON_DASH}).dashed);
    finish_route((cell){0, 2}, 200);
}

TEST(clicking_every_tick_searches_no_more_often_than_the_rule_allows) {
    start_in_the_open();
    int searches = 0;
    for (int tick = 0; tick < 10 * default_rules.route_interval; tick++)
        searches += step(go_to((cell){50, tick % 50})).search_work > 0;
    assert_int_equal(searches, 10);
}

TEST(cells_touch_side_by_side_or_across_an_open_corner) {
    start_on(terrain_from_rows(".#.\n...\n...\n"), (cell){0, 0});
    assert_true(route_cells_touch(&ground->map, (cell){0, 0}, (cell){0, 1}));
    assert_true(route_cells_touch(&ground->map, (cell){0, 2}, (cell){1, 1}));
    assert_false(route_cells_touch(&ground->map, (cell){0, 0}, (cell){1, 1}));
    assert_false(route_cells_touch(&ground->map, (cell){1, 1}, (cell){0, 0}));
    assert_false(route_cells_touch(&ground->map, (cell){0, 0}, (cell){0, 2}));
}

static input any_input(rng *rng) {
    input controls = {0};
    records_randomize(&input_schema, &controls, 15, rng);
    if (rng_percent(rng, 30))
        controls = go_to(terrain_any_cell(ground, rng));
    return controls;
}

/* A client is sent all but the waypoints. */
TEST(whatever_is_pressed_a_body_stays_clear_of_walls_and_can_be_sent_and_predicted) {
    const char *fastest[] = {"walk_speed=24", "chase_ratio=2", "dash_speed=48",
                             "dash_cooldown=0.1"};
    rng rng = {2};
    for (int trial = 0; trial < 100; trial++) {
        start_on(terrain_random(&rng, 16, 16, trial % 40), (cell){0, 0});
        ada.pose.position = terrain_clear_place(ground, &rng, WALK_HALF_SIZE);
        for (int i = 0; i < COUNT_OF(fastest) && trial % 2; i++)
            assert_true(rules_assign(&default_rules, fastest[i], &(problem){""}));
        input controls = idle;
        for (int tick = 0; tick < 400; tick++) {
            controls = rng_percent(&rng, 8) ? any_input(&rng) : input_held(&controls);
            if (rng_percent(&rng, 3))
                ada.self.status ^= rng_percent(&rng, 50) ? STATUS_CHASING : STATUS_SLOWED;
            walker predicted = {.pose = ada.pose, .self = ada.self};
            step(controls);
            step_walker(&predicted, controls);
            assert_int_equal(memcmp(&predicted, &ada, offsetof(walker, route)), 0);
            assert_true(terrain_is_clear(ground, ada.pose.position, WALK_HALF_SIZE));
            assert_true(
                records_in_range(&own_schema, &(own_state){.pose = ada.pose, .body = ada.self}));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_diagonal_is_no_faster_and_half_a_stick_is_half_as_fast),
        cmocka_unit_test(the_slowed_walk_at_their_ratio),
        cmocka_unit_test(the_helpless_do_nothing_and_lose_their_charge),
        cmocka_unit_test(a_dash_from_a_standstill_follows_the_aim_and_then_cools_down),
        cmocka_unit_test(a_shot_leaves_from_the_character_along_its_aim),
        cmocka_unit_test(an_orb_swings_only_while_the_button_is_held),
        cmocka_unit_test(a_route_reaches_any_cell_no_slower_than_its_path),
        cmocka_unit_test(a_route_with_more_corners_than_waypoints_is_walked_in_parts),
        cmocka_unit_test(
            a_click_on_a_wall_or_a_sealed_room_is_refused_without_a_search_and_the_walk_goes_on),
        cmocka_unit_test(stopping_or_steering_ends_a_route_and_a_chase),
        cmocka_unit_test(a_route_goes_on_after_a_dash),
        cmocka_unit_test(clicking_every_tick_searches_no_more_often_than_the_rule_allows),
        cmocka_unit_test(cells_touch_side_by_side_or_across_an_open_corner),
        cmocka_unit_test(
            whatever_is_pressed_a_body_stays_clear_of_walls_and_can_be_sent_and_predicted),
    };
    return cmocka_run_group_tests(tests, NULL, free_terrain);
}
