/* What the pictures of a fight tell a player, read back from the screen. */
#include <string.h>

#include "client/render/renderer.h"
#include "client/render/world/shots.h"
#include "server/game/mode.h"
#include "tests/support/check.h"

enum { WIDTH = 640, HEIGHT = 360, FOE = 2, CHANGED = 40 };
static const point MIDDLE = {20, 12};

static canvas *test_canvas;
static renderer *test_renderer;
static terrain deck;
static rules test_rules;
static scene test_scene;
static scene_entity robots[2];
static uint8_t *empty, *frame;

static void show(const event *event, float seconds) {
    test_scene.events = event;
    test_scene.event_count = event != NULL;
    test_scene.time += test_scene.elapsed = seconds;
    canvas_begin(test_canvas);
    renderer_draw(test_renderer, &test_scene, &(render_options){MIDDLE, .quality = QUALITY_LOW});
    canvas_paint(test_canvas);
    free(frame);
    frame = canvas_read(test_canvas);
}

/* Returns the share of a square, whose side is in cells, that differs from the bare deck. */
static double covered(point middle, float side) {
    point first = renderer_to_screen(test_renderer, point_sub(middle, (point){side / 2, side / 2}));
    int pixels = (int)(side * renderer_cell_size(test_renderer)), count = 0;
    for (int i = 0; i < pixels * pixels; i++) {
        int at = 3 * ((HEIGHT - 1 - (int)first.y - i / pixels) * WIDTH + (int)first.x + i % pixels);
        count += abs(frame[at] - empty[at]) + abs(frame[at + 1] - empty[at + 1]) +
                     abs(frame[at + 2] - empty[at + 2]) >
                 CHANGED;
    }
    return (double)count / (pixels * pixels);
}

static point east(float cells) {
    return (point){MIDDLE.x + cells, MIDDLE.y};
}

static void begin(int robot_count) {
    test_scene = (scene){.time = 10,
                         .terrain = &deck,
                         .rules = &test_rules,
                         .mode = &modes[MODE_DEATHMATCH]->info,
                         .entities.items = robots};
    scene_begin_match(&test_scene);
    robots[0] = (scene_entity){{.id = FOE}, MIDDLE, .hostile = true};
    robots[0].state.pose.position = point_to_vec2(MIDDLE);
    robots[1] = (scene_entity){{.id = 1}, east(-8), .own = true};
    show(NULL, 0.1F);
    memcpy(empty, frame, (size_t)3 * WIDTH * HEIGHT);
    test_scene.entities.count = robot_count;
    test_scene.own = robot_count > 1 ? &robots[1] : NULL;
}

TEST(every_kind_of_shot_has_a_look) {
    for (shot_kind kind = 0; kind < SHOT_KIND_COUNT; kind++)
        if (!shots_picture(test_canvas, kind, false, 0) ||
            !shots_picture(test_canvas, kind, true, 0))
            fail_msg("'%s' needs a row in client/render/world/shots.c", shot_names[kind]);
}

TEST(a_warning_line_ends_at_the_wall_and_widens_for_the_one_in_its_way) {
    tilemap_set_kind(&deck.map, (cell){28, 12}, CELL_WALL);
    begin(2);
    robots[0].position.y += 0.5F;
    robots[0].state.chassis = CHASSIS_LANCER;
    robots[0].state.status = STATUS_AIMING;
    show(NULL, 0.1F);
    double thin = covered((point){23, 12.5F}, 1);
    assert_true(thin > 0);
    assert_true(covered((point){27.4F, 12.5F}, 1) > 0);
    assert_true(covered((point){30, 12.5F}, 1) == 0);
    robots[1].position = (point){26, 12.7F};
    show(NULL, 0.1F);
    assert_true(covered((point){23, 12.5F}, 1) > 2 * thin);
    tilemap_set_kind(&deck.map, (cell){28, 12}, CELL_FLOOR);
}

TEST(a_landing_mark_and_a_flame_have_their_true_radius) {
    static const shot_kind kinds[] = {SHOT_SHELL, SHOT_FLAME};
    for (int i = 0; i < 4 * COUNT_OF(kinds); i++) {
        begin(0);
        scene_shot shot = {
            kinds[i / 4],    MIDDLE, .end = MIDDLE, .flown = 0.5F, .radius = i & 1 ? 2 : 1.2F,
            .hostile = i & 2};
        test_scene.shots.items = &shot;
        test_scene.shots.count = 1;
        show(NULL, 0.1F);
        assert_true(covered(east(shot.radius - 0.05F), 0.3F) > 0);
        assert_true(covered(east(shot.radius + 0.35F), 0.3F) == 0);
    }
}

TEST(one_who_falls_leaves_no_wreck) {
    static const cause causes[] = {CAUSE_BLASTER, CAUSE_PIT};
    for (int i = 0; i < COUNT_OF(causes); i++) {
        begin(1);
        show(NULL, 0.1F);
        robots[0].state.status = STATUS_DEAD;
        show(&(event){EVENT_KILL, .position = point_to_vec2(MIDDLE), .subject = FOE,
                      .detail = (int32_t)causes[i]},
             0.02F);
        assert_true(covered(MIDDLE, 1) > 0.2);
        show(NULL, 2);
        assert_int_equal(covered(MIDDLE, 1) > 0, causes[i] != CAUSE_PIT);
    }
}

TEST(a_fireball_does_not_hide_a_robot) {
    begin(1);
    robots[0].state.chassis = CHASSIS_BULWARK;
    robots[0].heading = TURN / 2;
    show(NULL, 0);
    memcpy(empty, frame, (size_t)3 * WIDTH * HEIGHT);
    show(&(event){EVENT_BLAST, .position = point_to_vec2(east(0.5F)), .amount = FIXED(2),
                  .detail = CAUSE_SHELL},
         0);
    show(NULL, 0.2F);
    assert_true(covered(east(0.9F), 0.3F) > 0.9);
    assert_true(covered(MIDDLE, 0.5F) < 0.3);
}

static int open_window(void **state __attribute__((unused))) {
    problem why;
    test_canvas = canvas_create(&(window_def){WIDTH, HEIGHT, .allow_offscreen = true}, &why);
    if (!test_canvas)
        fail_msg("%s", why.text);
    test_renderer = renderer_create(test_canvas);
    test_rules = rules_default();
    deck.map = tilemap_create(40, 24);
    empty = NEW_ARRAY(uint8_t, 3 * WIDTH * HEIGHT);
    return 0;
}

static int close_window(void **state __attribute__((unused))) {
    free(empty);
    free(frame);
    tilemap_free(&deck.map);
    renderer_destroy(test_renderer);
    canvas_destroy(test_canvas);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_shot_has_a_look),
        cmocka_unit_test(a_warning_line_ends_at_the_wall_and_widens_for_the_one_in_its_way),
        cmocka_unit_test(a_landing_mark_and_a_flame_have_their_true_radius),
        cmocka_unit_test(one_who_falls_leaves_no_wreck),
        cmocka_unit_test(a_fireball_does_not_hide_a_robot),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
