/* The camera, over a large map. */
#include "client/render/world/camera.h"
#include "common/base/rng.h"
#include "tests/support/check.h"

static const point WINDOW = {1280, 720};

static void follow(camera *camera, render_options options, point frame, int frames, float elapsed) {
    static const terrain terrain = {.map = {.width = 200, .height = 200}};
    static double time;
    rules defaults = rules_default();
    for (int i = 0; i < frames; i++) {
        time += elapsed;
        camera_follow(camera, &(scene){time, elapsed, .terrain = &terrain, .rules = &defaults},
                      &options, frame);
    }
}

static point middle_of(const camera *camera) {
    return camera_to_cells(camera, point_scale(camera->frame, 0.5F));
}

TEST(it_eases_after_its_focus_alike_at_any_frame_rate) {
    static const int rates[] = {30, 240};
    float reached[COUNT_OF(rates)];
    for (int i = 0; i < COUNT_OF(rates); i++) {
        camera camera = {0};
        follow(&camera, (render_options){.focus = {100, 100}}, WINDOW, 1, 0);
        follow(&camera, (render_options){.focus = {102, 100}}, WINDOW, rates[i] / 10,
               1 / (float)rates[i]);
        reached[i] = middle_of(&camera).x;
    }
    assert_between(reached[0], 100.5, 101.8);
    assert_near(reached[1], reached[0], 0.03);
}

TEST(it_leads_the_aim) {
    camera camera = {0};
    follow(&camera, (render_options){.focus = {100, 100}, .lead = {1, -1}}, WINDOW, 120, 1.0F / 60);
    assert_between(middle_of(&camera).x, 101, 104);
    assert_between(middle_of(&camera).y, 97, 99);
}

TEST(a_respawn_far_away_is_a_short_glide) {
    camera camera = {0};
    follow(&camera, (render_options){.focus = {40, 100}}, WINDOW, 2, 1.0F / 60);
    follow(&camera, (render_options){.focus = {160, 100}}, WINDOW, 2, 1.0F / 60);
    assert_between(middle_of(&camera).x, 150, 158);
    follow(&camera, (render_options){.focus = {160, 100}}, WINDOW, 30, 1.0F / 60);
    assert_near(middle_of(&camera).x, 160, 0.05);
}

TEST(it_shakes_only_if_the_player_allows) {
    for (int allowed = 0; allowed <= 1; allowed++) {
        camera camera = {0};
        camera_kick(&camera, (point){0.5F, 0});
        follow(&camera, (render_options){.focus = {100, 100}, .shake = allowed}, WINDOW, 1,
               1.0F / 60);
        assert_int_equal(middle_of(&camera).x > 100.1F, allowed);
    }
}

TEST(no_window_shows_more_than_the_view) {
    rng rng = {1};
    for (int i = 0; i < 500; i++) {
        camera camera = {0};
        point frame = {(float)(64 + rng_below(&rng, 4000)), (float)(64 + rng_below(&rng, 4000))};
        point focus = {(float)rng_below(&rng, 200), (float)rng_below(&rng, 200)};
        follow(&camera, (render_options){.focus = focus, .lead = {1, 1}}, frame, 5, 0.2F);
        point first = camera_to_cells(&camera, (point){0}), last = camera_to_cells(&camera, frame);
        float pixel = 1 / camera.cell;
        assert_between(fmaxf(focus.x - first.x, last.x - focus.x), 0, 20 + pixel);
        assert_between(fmaxf(focus.y - first.y, last.y - focus.y), 0, 12 + pixel);
    }
}

TEST(every_window_shows_a_player_the_same_cells) {
    rng rng = {2};
    const rules defaults = rules_default();
    for (int i = 0; i < 500; i++) {
        camera camera = {0};
        point window = {(float)(64 + rng_below(&rng, 4000)), (float)(64 + rng_below(&rng, 4000))};
        point frame = camera_player_frame(&(scene){.rules = &defaults}, window);
        follow(&camera, (render_options){.focus = {100, 100}}, frame, 1, 0);
        point first = camera_to_cells(&camera, (point){0}), last = camera_to_cells(&camera, frame);
        assert_near(first.x, 100 - 16, 0.001);
        assert_near(last.x, 100 + 16, 0.001);
        assert_near(first.y, 100 - 9, 0.001);
        assert_near(last.y, 100 + 9, 0.001);
        assert_between(fminf((window.x - frame.x) / 32, (window.y - frame.y) / 18), 0, 0.999);

        float span = camera_usual_span(&(scene){.rules = &defaults}, window.x / window.y);
        assert_near(fminf(span / 18, span * window.x / window.y / 32), 1, 0.001);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_eases_after_its_focus_alike_at_any_frame_rate),
        cmocka_unit_test(it_leads_the_aim),
        cmocka_unit_test(a_respawn_far_away_is_a_short_glide),
        cmocka_unit_test(it_shakes_only_if_the_player_allows),
        cmocka_unit_test(every_window_shows_a_player_the_same_cells),
        cmocka_unit_test(no_window_shows_more_than_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
