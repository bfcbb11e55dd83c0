/* Carrying items, and the mode that is played with them. */
#include "server/game/pieces.h"
#include "server/game/world_cells.h"
#include "tests/support/arena.h"

/* The runner is on team A, and the guard on team B. */
typedef struct raid {
    world *world;
    entity *runner, *guard, *core; /* The core is team B's. */
} raid;

static raid open_raid(const char *changes) {
    raid raid = {.world = arena_open(MODE_CAPTURE, arena_marked_floor(), changes)};
    raid.runner = arena_player(raid.world, 20.5, 3.5);
    raid.guard = arena_player(raid.world, 40.5, 20.5);
    raid.core = arena_piece(raid.world, PIECE_ITEM, PIECE_LOOK_CORE, 1);
    return raid;
}

static void put(world *world, entity *player, vec2 place) {
    entity_place(player, place);
    arena_run(world, 2);
}

/* The runner ends up with the core, in the middle of the floor. */
static raid open_with_core_taken(const char *changes) {
    raid raid = open_raid(changes);
    put(raid.world, raid.runner, raid.core->pose.position);
    put(raid.world, raid.runner, arena_at(30.5, 12.5));
    assert_int_equal(raid.core->owner, raid.runner->id);
    return raid;
}

static void throw_at(const raid *raid, angle aim, double cells) {
    raid->runner->character.controls =
        (input){.aim = aim, .buttons = BUTTON_SWING, .range = input_range(FIXED(cells))};
    arena_run(raid->world, TICK_HZ);
    raid->runner->character.controls = (input){0};
}

static double cells_walked_in_a_second(world *world, entity *walker) {
    walker->character.controls = (input){.move = {-MOVE_FULL, 0}};
    arena_run(world, TICK_HZ / 2);
    fixed before = walker->pose.position.x;
    arena_run(world, TICK_HZ);
    return (double)(before - walker->pose.position.x) / FIXED_ONE;
}

TEST(a_core_that_is_carried_to_ones_own_stand_scores_and_then_recharges) {
    raid raid = open_with_core_taken("recharge_time=3");
    assert_string_equal(arena_piece(raid.world, PIECE_NOTICE, PIECE_LOOK_TAKEN, 0)->piece.label,
                        "tester has the Diamond core");
    put(raid.world, raid.runner, raid.core->piece.home);
    assert_int_equal(raid.world->match.scores[0], 0);
    put(raid.world, raid.runner, arena_at(12.5, 12.5));
    assert_true(raid.world->match.scores[0] == 1 && raid.runner->character.score == 5);
    assert_false(entity_is(raid.runner, STATUS_CARRYING));

    put(raid.world, raid.runner, raid.core->pose.position);
    assert_true(raid.core->owner == 0 && raid.core->piece.state.value == 3);
    arena_run(raid.world, 3 * TICK_HZ);
    assert_int_equal(raid.core->owner, raid.runner->id);
    arena_close(raid.world);
}

TEST(kills_count_for_the_player_and_not_for_the_team) {
    raid raid = open_raid("");
    arena_kill(raid.world, raid.runner, raid.guard);
    assert_true(raid.runner->character.score == 1 && raid.world->match.scores[0] == 0);
    arena_close(raid.world);
}

TEST(no_core_is_taken_in_the_warm_up_or_by_its_own_team) {
    raid raid = open_raid("warmup_time=2");
    put(raid.world, raid.runner, raid.core->pose.position);
    assert_int_equal(raid.core->owner, 0);
    arena_run(raid.world, 3 * TICK_HZ);
    put(raid.world, raid.guard, raid.core->pose.position);
    assert_int_equal(raid.core->owner, 0);
    arena_close(raid.world);
}

TEST(a_carrier_is_slowed_unless_an_ally_follows_it) {
    raid raid = open_with_core_taken("carry_ratio=0.5");
    assert_near(cells_walked_in_a_second(raid.world, raid.runner), 3, 0.1);
    entity *escort = arena_player(raid.world, 26.5, 12.5);
    arena_order(escort, ACTION_FOLLOW, raid.runner);
    assert_near(cells_walked_in_a_second(raid.world, raid.runner), 6, 0.1);
    arena_close(raid.world);
}

TEST(an_opponent_who_follows_is_no_escort) {
    raid raid = open_with_core_taken("carry_ratio=0.5");
    put(raid.world, raid.guard, arena_at(32.5, 12.5));
    arena_order(raid.guard, ACTION_FOLLOW, raid.runner);
    assert_near(cells_walked_in_a_second(raid.world, raid.runner), 3, 0.1);
    arena_close(raid.world);
}

TEST(a_stun_knocks_the_core_loose_and_its_team_sends_it_home_with_a_touch) {
    raid raid = open_with_core_taken("");
    put(raid.world, raid.guard, arena_at(31.5, 12.5));
    arena_order(raid.guard, ACTION_STUN, raid.runner);
    arena_run(raid.world, TICK_HZ / 2);
    assert_int_equal(raid.core->owner, 0);
    assert_near(raid.core->pose.position.x, FIXED(27.5), FIXED(0.3));
    put(raid.world, raid.guard, raid.core->pose.position);
    assert_true(vec2_equal(raid.core->pose.position, raid.core->piece.home));
    assert_int_equal(raid.guard->character.score, 2);
    arena_close(raid.world);
}

TEST(a_core_is_dropped_by_one_who_dies_leaves_or_changes_team_and_goes_home_in_time) {
    for (int way = 0; way < 3; way++) {
        raid raid = open_with_core_taken("return_time=4 respawn_time=60");
        if (way == 0) {
            arena_kill(raid.world, raid.guard, raid.runner);
        } else if (way == 1) {
            roster_leave(raid.world, raid.runner->id);
        } else {
            roster_set_team(raid.world, raid.runner, TEAM_B);
            entity_place(raid.runner, arena_at(50.5, 2.5));
        }
        arena_run(raid.world, 2 * TICK_HZ);
        assert_true(raid.core->owner == 0 && cell_at(raid.core->pose.position).x == 30);
        arena_run(raid.world, 2 * TICK_HZ + 2);
        assert_false(piece_is(raid.core, PIECE_AWAY));
        arena_close(raid.world);
    }
}

TEST(a_throw_goes_as_far_as_it_is_aimed_up_to_its_range_and_an_ally_catches_it) {
    const double aimed[] = {4, 30}, landed[] = {26.5, 22.5};
    for (int i = 0; i < COUNT_OF(aimed); i++) {
        raid raid = open_with_core_taken("");
        throw_at(&raid, ANGLE_TURN / 2, aimed[i]);
        assert_near(raid.core->pose.position.x, FIXED(landed[i]), FIXED(0.4));
        arena_close(raid.world);
    }
    for (angle slant = -ANGLE_TURN / 8; slant <= ANGLE_TURN / 8; slant += ANGLE_TURN / 32) {
        raid raid = open_with_core_taken("");
        vec2 from = raid.core->pose.position;
        throw_at(&raid, ANGLE_TURN / 2 + slant, 8);
        assert_near(vec2_length(vec2_sub(raid.core->pose.position, from)), FIXED(8), FIXED(0.4));
        arena_close(raid.world);
    }
    raid raid = open_with_core_taken("");
    entity *catcher = arena_player(raid.world, 25.5, 12.5);
    throw_at(&raid, ANGLE_TURN / 2, 8);
    assert_int_equal(raid.core->owner, catcher->id);
    arena_close(raid.world);
}

TEST(one_who_is_swinging_an_orb_keeps_the_core_that_it_walks_onto) {
    raid raid = open_raid("");
    raid.runner->character.controls.buttons = BUTTON_SWING;
    put(raid.world, raid.runner, raid.core->pose.position);
    arena_run(raid.world, TICK_HZ / 2);
    assert_int_equal(raid.core->owner, raid.runner->id);
    arena_close(raid.world);
}

TEST(a_thrown_core_crosses_a_pit_bounces_off_a_wall_and_goes_home_from_a_pit) {
    raid raid = open_with_core_taken("");
    world_set_cell(raid.world, (cell){28, 12}, CELL_PIT);
    world_set_cell(raid.world, (cell){24, 12}, CELL_WALL);
    throw_at(&raid, ANGLE_TURN / 2, 8);
    assert_between(raid.core->pose.position.x, FIXED(25), FIXED(27.5));
    arena_close(raid.world);

    raid = open_with_core_taken("");
    world_set_cell(raid.world, (cell){26, 12}, CELL_PIT);
    throw_at(&raid, ANGLE_TURN / 2, 4);
    assert_true(vec2_equal(raid.core->pose.position, raid.core->piece.home));
    arena_close(raid.world);
}

TEST(a_carrier_cannot_hide_in_steam) {
    raid raid = open_with_core_taken("");
    world_set_cell(raid.world, (cell){30, 12}, CELL_STEAM);
    arena_run(raid.world, 3 * TICK_HZ);
    assert_false(entity_is(raid.runner, STATUS_HIDDEN));
    arena_close(raid.world);
}

TEST(a_tie_goes_to_overtime_which_the_first_capture_ends) {
    raid raid = open_with_core_taken("time_limit=4");
    arena_run(raid.world, 5 * TICK_HZ);
    assert_true(raid.world->match.overtime && raid.world->match.phase == PHASE_PLAYING);
    put(raid.world, raid.runner, arena_at(12.5, 12.5));
    assert_int_equal(raid.world->match.outcome.team, TEAM_A);
    arena_close(raid.world);
}

TEST(overtime_lasts_no_longer_than_half_the_round) {
    raid raid = open_raid("time_limit=4");
    arena_run(raid.world, 7 * TICK_HZ);
    assert_int_equal(raid.world->match.outcome.kind, OUTCOME_DRAW);
    assert_int_equal(raid.world->play_ticks, 6 * TICK_HZ);
    arena_close(raid.world);
}

TEST(one_who_comes_back_waits_where_it_left) {
    raid raid = open_with_core_taken("");
    entity *leaver = arena_player(raid.world, 30.5, 3.5);
    player_def back = {.name = "back", .waits = roster_waits(raid.world, leaver)};
    roster_leave(raid.world, leaver->id);
    const entity *returned = roster_add(raid.world, &back);
    arena_run(raid.world, TICK_HZ);
    assert_true(!entity_is_alive(returned) &&
                vec2_equal(returned->pose.position, arena_at(30.5, 3.5)));
    arena_close(raid.world);
}

TEST(more_than_two_teams_play_as_long_from_each_base) {
    enum { TEAMS = 3 };
    world *world = arena_open(MODE_CAPTURE, NULL, "team_count=3 time_limit=6");
    const entity *player = arena_player(world, 20, 12);
    const entity *base = world_find(world, world->bases[0]);
    const entity *core = arena_piece(world, PIECE_ITEM, PIECE_LOOK_CORE, 0);
    vec2 bases[TEAMS], cores[TEAMS];
    for (int i = 0; i < TEAMS; i++) {
        bases[i] = world_find(world, world->bases[i])->pose.position;
        cores[i] = arena_piece(world, PIECE_ITEM, PIECE_LOOK_CORE, i)->pose.position;
    }
    for (int i = 1; i < TEAMS; i++) {
        arena_run(world, 2 * TICK_HZ);
        assert_true(vec2_equal(base->pose.position, bases[i]));
        assert_true(vec2_equal(core->pose.position, cores[i]) && !piece_is(core, PIECE_AWAY));
        assert_true(
            box_contains(piece_box(arena_piece(world, PIECE_GOAL, PIECE_LOOK_STAND, 0)), cores[i]));
        assert_true(vec2_within(player->pose.position, bases[i], FIXED(4)));
    }
    arena_close(world);
}

TEST(a_crowd_needs_fewer_captures_and_cannot_send_a_core_home_with_a_touch) {
    world *world = arena_open(MODE_CAPTURE, arena_marked_floor(),
                              "warmup_time=1 score_limit=1 scaled_limit=1");
    entity *runner = arena_player(world, 20.5, 3.5), *guard = arena_player(world, 40.5, 20.5);
    int32_t usual = world->match.score_limit;
    for (int i = 2; i < 32; i++)
        arena_join(world, "", true);
    arena_run(world, 2 * TICK_HZ);
    assert_int_equal(world->match.score_limit, usual / 4);
    entity *core = arena_piece(world, PIECE_ITEM, PIECE_LOOK_CORE, 1);
    put(world, runner, core->pose.position);
    put(world, runner, arena_at(30.5, 12.5));
    arena_kill(world, guard, runner);
    put(world, guard, arena_at(30.5, 12.5));
    assert_true(piece_is(core, PIECE_AWAY) && !core->owner);
    arena_close(world);
}

TEST(a_carrier_gains_no_pace_by_following) {
    raid raid = open_with_core_taken("carry_ratio=0.5");
    arena_order(raid.runner, ACTION_FOLLOW, arena_player(raid.world, 30.5, 22.5));
    arena_run(raid.world, TICK_HZ / 2);
    vec2 before = raid.runner->pose.position;
    arena_run(raid.world, TICK_HZ);
    assert_near(vec2_distance(before, raid.runner->pose.position), FIXED(3), FIXED(0.1));
    arena_close(raid.world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_who_comes_back_waits_where_it_left),
        cmocka_unit_test(a_core_that_is_carried_to_ones_own_stand_scores_and_then_recharges),
        cmocka_unit_test(kills_count_for_the_player_and_not_for_the_team),
        cmocka_unit_test(no_core_is_taken_in_the_warm_up_or_by_its_own_team),
        cmocka_unit_test(a_carrier_is_slowed_unless_an_ally_follows_it),
        cmocka_unit_test(an_opponent_who_follows_is_no_escort),
        cmocka_unit_test(a_stun_knocks_the_core_loose_and_its_team_sends_it_home_with_a_touch),
        cmocka_unit_test(
            a_core_is_dropped_by_one_who_dies_leaves_or_changes_team_and_goes_home_in_time),
        cmocka_unit_test(a_throw_goes_as_far_as_it_is_aimed_up_to_its_range_and_an_ally_catches_it),
        cmocka_unit_test(one_who_is_swinging_an_orb_keeps_the_core_that_it_walks_onto),
        cmocka_unit_test(a_thrown_core_crosses_a_pit_bounces_off_a_wall_and_goes_home_from_a_pit),
        cmocka_unit_test(a_carrier_cannot_hide_in_steam),
        cmocka_unit_test(a_tie_goes_to_overtime_which_the_first_capture_ends),
        cmocka_unit_test(overtime_lasts_no_longer_than_half_the_round),
        cmocka_unit_test(more_than_two_teams_play_as_long_from_each_base),
        cmocka_unit_test(a_crowd_needs_fewer_captures_and_cannot_send_a_core_home_with_a_touch),
        cmocka_unit_test(a_carrier_gains_no_pace_by_following),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
