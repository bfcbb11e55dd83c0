/* The transitions of people, who see the others late and change their input at every tick.
 * tests/python/test_replay.py has those of policies. */
#include <orbyard/replay.h>

#include "tests/support/arena.h"
#include "tests/support/recorded_match.h"
#include "tests/support/scratch.h"

enum { TICKS = 48, FRAME_SKIP = 4, STEPS = TICKS / FRAME_SKIP };

typedef struct steps {
    orbyard_transition rows[STEPS + 1];
    orbyard_features features[STEPS + 1];
} steps;

/* Ada gives these inputs, while an opponent walks away from her. */
static steps steps_of(const input inputs[TICKS]) {
    recorded_match match;
    recorded_match_begin(&match, &(spool_def){"a.replay", .blocking = true}, MODE_DEATHMATCH, NULL,
                         0, "");
    entity *ada = arena_player(match.world, 10.5, 10.5), *bob = arena_player(match.world, 12, 14);
    arena_run(match.world, match.world->tick % 2);
    memcpy(ada->character.name, "ada", sizeof "ada");
    match.recorder.keeps_inputs = true;
    recorder_add_frame(&match.recorder, match.world);
    for (int i = 0; i < TICKS; i++) {
        ada->character.controls = inputs[i];
        bob->character.controls = (input){.move = {MOVE_FULL, 0}};
        recorder_note_inputs(&match.recorder, match.world);
        recorded_match_run(&match, 1);
    }
    assert_true(recorded_match_end(&match, &(problem){""}));

    steps found;
    orbyard_replay *replay = orbyard_replay_open("a.replay");
    assert_true(orbyard_replay_follow(
        replay, (const char *[]){"ada", NULL}, NULL, FRAME_SKIP,
        &(orbyard_replay_buffers){found.rows, .features = found.features, .capacity = STEPS + 1}));
    assert_int_equal(orbyard_replay_read(replay), STEPS);
    assert_int_equal(orbyard_replay_read(replay), 0);
    orbyard_replay_close(replay);
    return found;
}

TEST(one_who_lags_is_given_the_others_as_they_were) {
    input inputs[TICKS] = {0};
    steps prompt = steps_of(inputs);
    for (int i = 0; i < TICKS; i++)
        inputs[i].rewind = 2 * FRAME_SKIP + 1;
    steps late = steps_of(inputs);
    for (int i = 3; i < STEPS; i++) {
        assert_true(late.features[i].opponents[0].x < prompt.features[i].opponents[0].x);
        assert_memory_equal(late.features[i].opponents, prompt.features[i - 2].opponents,
                            sizeof late.features[i].opponents);
    }
}

TEST(a_press_between_two_observations_is_kept_with_its_aim) {
    input inputs[TICKS] = {[FRAME_SKIP + 2] = {.buttons = BUTTON_FIRE, .aim = ANGLE_TURN / 2},
                           [3 * FRAME_SKIP + 3] = {.buttons = BUTTON_DASH}};
    steps found = steps_of(inputs);
    for (int i = 0; i < STEPS; i++) {
        assert_int_equal(found.rows[i].action.fire, i == 1);
        assert_int_equal(found.rows[i].action.aim, i == 1 ? ORBYARD_AIMS / 2 : 0);
        assert_int_equal(found.rows[i].action.dash, i == 3);
        assert_int_equal(found.rows[i].last, i == STEPS - 1);
    }
}

TEST(a_walk_to_a_cell_is_the_direction_walked) {
    enum { UP = 7 };
    steps found = steps_of((input[TICKS]){[FRAME_SKIP] = {.order = ORDER_GOTO, .goal = {10, 0}}});
    for (int i = 0; i < STEPS; i++)
        assert_int_equal(found.rows[i].action.move, i > 0 ? UP : 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(one_who_lags_is_given_the_others_as_they_were),
        SCRATCH_TEST(a_press_between_two_observations_is_kept_with_its_aim),
        SCRATCH_TEST(a_walk_to_a_cell_is_the_direction_walked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
