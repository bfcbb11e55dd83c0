#include "tests/support/arena.h"

TEST(a_round_is_a_warm_up_play_to_the_score_limit_and_results) {
    world *world = arena_open(MODE_DEATHMATCH, NULL,
                              "warmup_time=2 score_limit=2 results_time=3 respawn_time=0.1");
    entity *loser = arena_player(world, 5.5, 5.5), *winner = arena_player(world, 9.5, 5.5);
    winner->character.boosters = 2;
    arena_kill(world, winner, loser);
    assert_int_equal(world->match.phase, PHASE_WARMUP);
    assert_int_equal(world->match.seconds_left, 2);
    arena_run(world, 2 * TICK_HZ);
    assert_int_equal(winner->character.score + winner->character.boosters + loser->character.deaths,
                     0);

    for (int kills = 0; kills < 2; kills++) {
        assert_int_equal(world->match.phase, PHASE_PLAYING);
        arena_kill(world, winner, loser);
        arena_run(world, 10);
    }
    assert_int_equal(world->match.phase, PHASE_RESULTS);
    arena_kill(world, loser, winner);
    assert_int_equal(winner->health, 100);
    assert_false(world->finished);
    arena_run(world, 3 * TICK_HZ);
    assert_true(world->finished);
    arena_close(world);
}

TEST(the_time_limit_ends_a_round_unless_it_is_zero) {
    const struct {
        mode_id mode;
        const char *changes;
        phase after;
    } cases[] = {{MODE_DEATHMATCH, "time_limit=2", PHASE_RESULTS},
                 {MODE_WAVES, "time_limit=2", PHASE_RESULTS},
                 {MODE_TEAMS, "time_limit=0", PHASE_PLAYING},
                 {MODE_SANDBOX, "time_limit=2", PHASE_RESULTS}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        world *world = arena_open(cases[i].mode, NULL, cases[i].changes);
        arena_run(world, 2 * TICK_HZ - 1);
        assert_int_equal(world->match.phase, PHASE_PLAYING);
        world_step(world);
        assert_int_equal(world->match.phase, cases[i].after);
        arena_close(world);
    }
}

TEST(teams_fill_evenly_and_even_out_at_a_respawn) {
    world *world = arena_open(MODE_TEAMS, NULL, "");
    entity *players[6];
    for (int i = 0; i < COUNT_OF(players); i++) {
        players[i] = arena_player(world, 1.5 + i, 1.5);
        assert_int_equal(players[i]->team, i % 2 ? TEAM_B : TEAM_A);
    }
    roster_leave(world, players[3]->id);
    roster_leave(world, players[5]->id);
    arena_kill(world, players[1], players[0]);
    arena_kill(world, players[1], players[2]);
    assert_int_equal(world->match.scores[1], 2);
    arena_run(world, 3 * TICK_HZ);
    assert_int_equal(world->team_sizes[TEAM_A], 2);
    assert_int_not_equal(players[0]->team, players[2]->team);
    arena_close(world);
}

TEST(a_full_match_takes_nobody_until_someone_leaves_and_an_old_id_names_nobody) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    while (arena_join(world, "early", false)) {
    }
    assert_int_equal(world->match.players, 64);
    entity_id first = world->ranking[0];
    for (int i = 0; i < 3 * world->entity_ids.capacity; i++) {
        roster_leave(world, world->ranking[0]);
        assert_non_null(arena_join(world, "late", false));
        assert_null(world_find(world, first));
    }
    arena_close(world);
}

TEST(ranks_follow_score_and_then_fewest_deaths) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "score_limit=0 respawn_time=0.02");
    rng rng = {1};
    for (int turn = 0; turn < 2000; turn++) {
        while (world->match.players < 12)
            arena_join(world, "rival", false);
        world_step(world);
        arena_kill(world, world_player(world, rng_below(&rng, 12)),
                   world_player(world, rng_below(&rng, 12)));
        if (rng_percent(&rng, 5))
            roster_leave(world, world->ranking[rng_below(&rng, 12)]);
        for (int i = 1; i < world->match.players; i++) {
            const character *ahead = &world_player(world, i - 1)->character,
                            *behind = &world_player(world, i)->character;
            assert_int_equal(behind->place, i + 1);
            assert_true(ahead->score > behind->score ||
                        (ahead->score == behind->score && ahead->deaths <= behind->deaths));
        }
    }
    arena_close(world);
}

TEST(non_player_characters_wander_and_have_no_rank) {
    world *world = arena_open(MODE_SANDBOX, arena_shipped_map("commons"), "");
    vec2 starts[20];
    bool strayed[20] = {false};
    for (int i = 0; i < COUNT_OF(starts); i++)
        roster_add_npc(world, i);
    world_step(world);
    for (int i = 0; i < COUNT_OF(starts); i++)
        starts[i] = world_entity(world, i)->pose.position;
    for (int tick = 0; tick < 30 * TICK_HZ; tick++) {
        world_step(world);
        for (int i = 0; i < COUNT_OF(starts); i++)
            strayed[i] |= !vec2_within(starts[i], world_entity(world, i)->pose.position, FIXED(4));
    }
    for (int i = 0; i < COUNT_OF(starts); i++)
        assert_true(strayed[i]);
    assert_int_equal(world->match.players, 0);
    arena_close(world);
}

TEST(a_crowd_of_chases_shares_the_search_budget_but_a_walk_is_served_at_once) {
    world *world = arena_open(MODE_SANDBOX, terrain_random(&(rng){3}, 200, 200, 30), "");
    for (int i = 0; i < 64; i++)
        arena_join(world, "runner", false);
    arena_run(world, 5);
    for (int i = 1; i < 64; i++)
        arena_order(world_player(world, i), ACTION_FOLLOW, world_player(world, i - 1));
    world_step(world);
    entity *walker = world_player(world, 0);
    walker->character.controls =
        (input){.order = ORDER_GOTO, .goal = cell_at(world_player(world, 9)->pose.position)};
    world_step(world);
    int served = 0;
    for (int i = 1; i < 64; i++)
        served += world_player(world, i)->body.route.active;
    assert_true(walker->body.route.active);
    assert_between(served, 1, 40);
    arena_run(world, 2 * TICK_HZ);
    for (int i = 1; i < 64; i++)
        assert_false(cell_equal(world_player(world, i)->body.route.to, (cell){0, 0}));
    arena_close(world);
}

TEST(a_step_allocates_nothing) {
    rng rng = {1};
    for (mode_id mode = 0; mode < MODE_COUNT; mode++) {
        world *world = arena_open(mode, arena_shipped_map(modes[mode]->map), "pickup_time=1");
        for (int i = 0; i < 4; i++)
            arena_join(world, "cat", true);
        int64_t before = memory_allocations();
        for (int tick = 0; tick < 20 * TICK_HZ; tick++) {
            arena_random_input(world, world_player(world, tick % 4), &rng);
            arena_run(world, 1);
        }
        assert_int_equal(memory_allocations(), before);
        arena_close(world);
    }
}

TEST(when_one_team_leaves_the_other_is_split_without_a_death_or_a_cure) {
    world *world = arena_open(MODE_TEAMS, NULL, "");
    entity *players[8];
    for (int i = 0; i < COUNT_OF(players); i++)
        (players[i] = arena_player(world, 1.5 + i, 1.5))->health = 40;
    for (int i = 1; i < COUNT_OF(players); i += 2)
        roster_leave(world, players[i]->id);
    arena_run(world, 4 * TICK_HZ);
    assert_true(world->team_sizes[TEAM_A] == 2 && world->team_sizes[TEAM_B] == 2);
    for (int i = 0; i < COUNT_OF(players); i += 2)
        assert_true(players[i]->health == 40 && players[i]->character.deaths == 0);
    arena_close(world);
}

TEST(equal_scores_share_a_rank) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    const int32_t scores[] = {1, 3, 0, 3, 1, 1}, ranks[] = {3, 1, 6, 1, 3, 3};
    entity *players[COUNT_OF(scores)];
    for (int i = 0; i < COUNT_OF(players); i++)
        roster_award(world, (players[i] = arena_player(world, 1.5 + i, 1.5))->id, scores[i]);
    roster_count_death(world, players[1]);
    for (int i = 0; i < COUNT_OF(players); i++)
        assert_int_equal(players[i]->character.rank, ranks[i]);
    arena_close(world);
}

TEST(a_rank_is_one_more_than_the_players_with_better_scores_whatever_happens) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    rng rng = {1};
    for (int change = 0; change < 5000; change++) {
        int players = world->match.players, kind = players ? rng_below(&rng, 8) : 0;
        entity *chosen = players ? world_player(world, rng_below(&rng, players)) : NULL;
        if (kind < 2 && players < 12)
            arena_join(world, "tester", false);
        else if (kind == 2)
            roster_leave(world, chosen->id);
        else if (kind == 3)
            roster_count_death(world, chosen);
        else
            roster_award(world, chosen->id, rng_below(&rng, 5) - 2);
        for (int i = 0; i < world->match.players; i++) {
            const character *player = &world_player(world, i)->character;
            int better = 0;
            for (int other = 0; other < world->match.players; other++)
                better += world_player(world, other)->character.score > player->score;
            assert_int_equal(player->rank, better + 1);
        }
    }
    arena_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_is_a_warm_up_play_to_the_score_limit_and_results),
        cmocka_unit_test(the_time_limit_ends_a_round_unless_it_is_zero),
        cmocka_unit_test(teams_fill_evenly_and_even_out_at_a_respawn),
        cmocka_unit_test(a_full_match_takes_nobody_until_someone_leaves_and_an_old_id_names_nobody),
        cmocka_unit_test(ranks_follow_score_and_then_fewest_deaths),
        cmocka_unit_test(non_player_characters_wander_and_have_no_rank),
        cmocka_unit_test(a_crowd_of_chases_shares_the_search_budget_but_a_walk_is_served_at_once),
        cmocka_unit_test(a_step_allocates_nothing),
        cmocka_unit_test(when_one_team_leaves_the_other_is_split_without_a_death_or_a_cure),
        cmocka_unit_test(equal_scores_share_a_rank),
        cmocka_unit_test(a_rank_is_one_more_than_the_players_with_better_scores_whatever_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
