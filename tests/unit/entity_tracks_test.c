/* Interpolating other entities between snapshots. */
#include "client/link/entity_tracks.h"
#include "tests/support/check.h"

enum { WALKER = 5 };

static entity_tracks tracks;

typedef struct walker_state {
    int32_t tick, x, spawn_count;
    angle heading;
    bool stale, missing, partial;
    double shown;
} walker_state;

static void receive(walker_state state) {
    entity_state walker = {WALKER, .pose = {{state.x * FIXED_ONE, 0}, .heading = state.heading},
                           .spawn_count = state.spawn_count};
    snapshot frame = {state.tick, .entities = {&walker, !state.missing, 1}};
    entity_tracks_update(
        &tracks, &(parsed_snapshot){&frame, .partial = state.partial, .stale = {state.stale}},
        state.shown);
}

static void receive_first(walker_state state) {
    tracks.count = 0;
    receive(state);
}

static pose_sample at(double tick) {
    point velocity;
    assert_int_equal(tracks.count, 1);
    return entity_track_sample(&tracks.items[0], tick, &velocity);
}

TEST(positions_are_linear_between_snapshots_however_far_apart) {
    receive_first((walker_state){.tick = 10, .x = 0});
    receive((walker_state){.tick = 12, .x = 2});
    receive((walker_state){.tick = 18, .x = 5});
    assert_near(at(8).position.x, 0, 1e-5);
    assert_near(at(10.5).position.x, 0.5, 1e-5);
    assert_near(at(15).position.x, 3.5, 1e-5);
}

TEST(a_heading_turns_the_short_way) {
    receive_first((walker_state){.tick = 10, .heading = DEGREES(350)});
    receive((walker_state){.tick = 12, .heading = DEGREES(10)});
    assert_near(remainderf(at(11).heading, TURN), 0, 0.01);
}

TEST(a_respawn_is_not_a_walk) {
    receive_first((walker_state){.tick = 10, .x = 1});
    receive((walker_state){.tick = 12, .x = 30, .spawn_count = 1});
    assert_near(at(11).position.x, 30, 0);
}

TEST(a_state_that_did_not_fit_is_not_taken_for_standing_still) {
    receive_first((walker_state){.tick = 10, .x = 0});
    receive((walker_state){.tick = 12, .x = 0, .stale = true});
    receive((walker_state){.tick = 14, .x = 4});
    assert_near(at(12).position.x, 2, 1e-5);
}

TEST(without_snapshots_it_extrapolates_briefly_and_then_resumes_without_a_jump) {
    receive_first((walker_state){.tick = 10, .x = 0});
    receive((walker_state){.tick = 12, .x = 2});
    assert_near(at(13).position.x, 3, 1e-5);
    assert_near(at(40).position.x, 6, 1e-5);
    receive((walker_state){.tick = 44, .x = 10, .shown = 40});
    assert_near(at(40).position.x, 6, 1e-5);
    assert_near(at(42).position.x, 8, 1e-5);
}

TEST(what_is_missing_has_gone_unless_the_snapshot_was_full) {
    receive_first((walker_state){.tick = 10});
    receive((walker_state){.tick = 12, .missing = true, .partial = true});
    assert_int_equal(tracks.count, 1);
    receive((walker_state){.tick = 40, .missing = true, .partial = true});
    assert_int_equal(tracks.count, 0);
    receive((walker_state){.tick = 42});
    receive((walker_state){.tick = 44, .missing = true});
    assert_int_equal(tracks.count, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positions_are_linear_between_snapshots_however_far_apart),
        cmocka_unit_test(a_heading_turns_the_short_way),
        cmocka_unit_test(a_respawn_is_not_a_walk),
        cmocka_unit_test(a_state_that_did_not_fit_is_not_taken_for_standing_still),
        cmocka_unit_test(without_snapshots_it_extrapolates_briefly_and_then_resumes_without_a_jump),
        cmocka_unit_test(what_is_missing_has_gone_unless_the_snapshot_was_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
