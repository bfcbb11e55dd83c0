/* The built-in bots play for the goal. */
#include "common/ai/brain.h"
#include "server/game/pieces.h"
#include "server/sync/world_index.h"
#include "tests/support/arena.h"
#include "tests/support/bot_round.h"

static bot_round_result play(mode_id mode, bot_round_def def) {
    terrain *terrain = arena_shipped_map(modes[mode]->map);
    def.terrain = terrain;
    def.mode = modes[mode];
    bot_round_result result = bot_round_play(&def);
    terrain_destroy(terrain);
    return result;
}

TEST(they_beat_a_team_that_only_hunts_from_either_side) {
    for (mode_id mode = MODE_CAPTURE; mode <= MODE_CONTROL; mode++)
        for (int32_t hunters = TEAM_A; hunters <= TEAM_B; hunters++) {
            bot_round_result result = play(
                mode,
                (bot_round_def){.players = 8, .hunting_team = hunters, .rule = "time_limit=150"});
            assert_int_equal(result.outcome.team, TEAM_A + TEAM_B - hunters);
        }
}

TEST(they_capture_return_pass_and_escort_and_keep_out_of_the_other_base) {
    bot_round_result result =
        play(MODE_CAPTURE, (bot_round_def){.players = 12, .seed = 1, .rule = "score_limit=0"});
    assert_true(result.changes[PIECE_SCORED] > 1 && result.changes[PIECE_RETURNED] > 1);
    assert_true(result.changes[PIECE_THROWN] > 0);
    assert_true(result.escorted_ticks > 5 * TICK_HZ);
    assert_true(result.causes[CAUSE_BASE] < 3);
}

TEST(they_revive_each_other_and_leave_the_venting_deck_in_time) {
    bot_round_result result = play(MODE_ROYALE, (bot_round_def){.players = 32});
    assert_true(result.outcome.kind == OUTCOME_WON && result.revivals > 0);
    assert_true(result.changes[PIECE_ACTIVATED] > 4 && result.causes[CAUSE_VACUUM] < 4);
}

TEST(each_mode_with_objectives_is_played_to_an_end_on_maps_with_no_markers) {
    for (uint64_t seed = 0; seed < 18; seed++) {
        rng rng = {seed};
        int width = rng_range(&rng, 1, 50), height = rng_range(&rng, 1, 40);
        terrain *terrain = terrain_random_kinds(&rng, width, height, rng_below(&rng, 30));
        bot_round_def def = {terrain, modes[MODE_CAPTURE + seed % 3], rng_range(&rng, 2, 9), seed,
                             .rule = "time_limit=30"};
        bot_round_result result = bot_round_play(&def);
        assert_true(result.outcome.kind == OUTCOME_WON || result.outcome.kind == OUTCOME_DRAW);
        assert_between(result.ticks, 1, 45 * TICK_HZ);
        terrain_destroy(terrain);
    }
}

static void let_think(world *world, entity *bot, brain *brain, int ticks) {
    world_index index = world_index_create(world);
    view view = {0};
    for (int i = 0; i < ticks; i += TICKS_PER_SNAPSHOT) {
        world_index_update_for_views(&index, world);
        world_index_view(&index, bot, &view);
        bot->character.controls = brain_think(brain, &view);
        arena_run(world, TICKS_PER_SNAPSHOT);
    }
    view_free(&view);
    world_index_free(&index);
}

TEST(they_walk_round_a_hazard_or_through_one_that_bars_the_way) {
    for (int bars = 0; bars < 2; bars++) {
        world *world = arena_open(MODE_DEATHMATCH, NULL, "");
        entity *bot = arena_player(world, 3, 12);
        box fire = {arena_at(14, bars ? 0 : 8), arena_at(bars ? 17 : 22, bars ? 24 : 16)};
        box goal = box_square(arena_at(36, 12), FIXED_ONE);
        pieces_add(world, &(piece_def){PIECE_HAZARD, .area = fire, .damage = 20});
        pieces_add(world, &(piece_def){PIECE_WAYPOINT, .area = goal});
        brain brain = brain_create(BRAIN_HUNTER, SKILL_NORMAL, 1);
        let_think(world, bot, &brain, 10 * TICK_HZ);
        assert_true(box_contains(box_grown(goal, FIXED_ONE), bot->pose.position));
        assert_int_equal(arena_events(world, EVENT_HIT) > 0, bars);
        arena_close(world);
    }
}

TEST(they_fire_on_no_player_from_off_its_screen) {
    for (int rows = 8; rows <= 11; rows += 3) {
        world *world = arena_open(MODE_DEATHMATCH, NULL, "");
        entity *bot = arena_robot(world, CHASSIS_LANCER, 20, 2);
        arena_player(world, 20, 2 + rows);
        body_forbid(&bot->body, 1 << ABILITY_WALK | 1 << ABILITY_DASH | 1 << ABILITY_CHARGE);
        brain brain = brain_create(BRAIN_HUNTER, SKILL_HARD, 1);
        let_think(world, bot, &brain, 2 * TICK_HZ);
        assert_int_equal(bot->body.weapon.shots > 0, rows < 9);
        arena_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_beat_a_team_that_only_hunts_from_either_side),
        cmocka_unit_test(they_capture_return_pass_and_escort_and_keep_out_of_the_other_base),
        cmocka_unit_test(they_revive_each_other_and_leave_the_venting_deck_in_time),
        cmocka_unit_test(each_mode_with_objectives_is_played_to_an_end_on_maps_with_no_markers),
        cmocka_unit_test(they_walk_round_a_hazard_or_through_one_that_bars_the_way),
        cmocka_unit_test(they_fire_on_no_player_from_off_its_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
