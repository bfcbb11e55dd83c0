/* Other entities, between snapshots. */
#include "client/link/tracks.h"
#include "tests/support/check.h"

enum { WALKER = 5 };

static tracks all;

typedef struct blip_track {
    int32_t tick, x, lives;
    angle heading;
    bool stale, missing, partial;
    double shown;
} blip_track;

static void see(blip_track seen) {
    entity_state walker = {WALKER, .pose = {{seen.x * FIXED_ONE, 0}, .heading = seen.heading},
                           .lives = seen.lives};
    snapshot frame = {seen.tick, .entities = {&walker, !seen.missing, 1}};
    tracks_update(&all, &(snapshot_news){&frame, .partial = seen.partial, .stale = {seen.stale}},
                  seen.shown);
}

static void first_see(blip_track seen) {
    all.count = 0;
    see(seen);
}

static track_sample at(double tick) {
    point velocity;
    assert_int_equal(all.count, 1);
    return track_at(&all.items[0], tick, &velocity);
}

TEST(positions_are_linear_between_snapshots_however_far_apart) {
    first_see((blip_track){.tick = 10, .x = 0});
    see((blip_track){.tick = 12, .x = 2});
    see((blip_track){.tick = 18, .x = 5});
    assert_near(at(8).position.x, 0, 1e-5);
    assert_near(at(10.5).position.x, 0.5, 1e-5);
    assert_near(at(15).position.x, 3.5, 1e-5);
}

TEST(a_heading_turns_the_short_way) {
    first_see((blip_track){.tick = 10, .heading = DEGREES(350)});
    see((blip_track){.tick = 12, .heading = DEGREES(10)});
    assert_near(remainderf(at(11).heading, TURN), 0, 0.01);
}

TEST(a_respawn_is_not_a_walk) {
    first_see((blip_track){.tick = 10, .x = 1});
    see((blip_track){.tick = 12, .x = 30, .lives = 1});
    assert_near(at(11).position.x, 30, 0);
}

TEST(a_state_that_did_not_fit_is_not_taken_for_standing_still) {
    first_see((blip_track){.tick = 10, .x = 0});
    see((blip_track){.tick = 12, .x = 0, .stale = true});
    see((blip_track){.tick = 14, .x = 4});
    assert_near(at(12).position.x, 2, 1e-5);
}

TEST(with_no_news_it_carries_on_briefly_and_then_resumes_without_a_jump) {
    first_see((blip_track){.tick = 10, .x = 0});
    see((blip_track){.tick = 12, .x = 2});
    assert_near(at(13).position.x, 3, 1e-5);
    assert_near(at(40).position.x, 6, 1e-5);
    see((blip_track){.tick = 44, .x = 10, .shown = 40});
    assert_near(at(40).position.x, 6, 1e-5);
    assert_near(at(42).position.x, 8, 1e-5);
}

TEST(what_is_missing_has_gone_unless_the_snapshot_was_full) {
    first_see((blip_track){.tick = 10});
    see((blip_track){.tick = 12, .missing = true, .partial = true});
    assert_int_equal(all.count, 1);
    see((blip_track){.tick = 40, .missing = true, .partial = true});
    assert_int_equal(all.count, 0);
    see((blip_track){.tick = 42});
    see((blip_track){.tick = 44, .missing = true});
    assert_int_equal(all.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_linear_between_snapshots_however_far_apart),
        cmocka_unit_test(a_heading_turns_the_short_way),
        cmocka_unit_test(a_respawn_is_not_a_walk),
        cmocka_unit_test(a_state_that_did_not_fit_is_not_taken_for_standing_still),
        cmocka_unit_test(with_no_news_it_carries_on_briefly_and_then_resumes_without_a_jump),
        cmocka_unit_test(what_is_missing_has_gone_unless_the_snapshot_was_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
