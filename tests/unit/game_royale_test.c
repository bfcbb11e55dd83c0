/* One life, squads, revival and the venting deck. */
#include "server/game/combat.h"
#include "server/game/describe.h"
#include "server/game/pieces.h"
#include "server/sync/world_index.h"
#include "tests/support/arena.h"

enum { SIDE = 90 };

static entity *players[64];

/* The players stand in a row along the top, ten cells apart. */
static world *open_royale(int count, const char *changes) {
    world *world = arena_open(MODE_ROYALE, terrain_random(&(rng){0}, SIDE, SIDE, 0), changes);
    for (int i = 0; i < count; i++)
        players[i] = arena_join(world, "tester", false);
    arena_run(world, 6);
    for (int i = 0; i < count; i++)
        entity_place(players[i], arena_at(0.5 + 10 * i, 0.5));
    world_step(world);
    return world;
}

/* Returns whether the viewer's view has the other in it. */
static bool sees(const world *world, const entity *viewer, const entity *other) {
    world_index index = world_index_create(world);
    view view = {0};
    world_index_update_for_views(&index, world);
    world_index_view(&index, viewer, &view);
    int found = 0;
    for (int i = 0; i < view.entities.count; i++)
        found += view.entities.items[i].id == other->id;
    view_free(&view);
    world_index_free(&index);
    assert_true(found <= 1);
    return found;
}

/* Whether a section that holds the place has vented or, with `warned`, is about to. */
static bool is_venting(const world *world, vec2 place, bool warned) {
    for (int i = 0; i < world->piece_count; i++) {
        const entity *piece = world_piece(world, i);
        if (piece->type == PIECE_HAZARD && box_contains(piece_box(piece), place) &&
            (warned ? piece->piece.ticks > 0 : piece_harms(piece, TEAM_NONE)))
            return true;
    }
    return false;
}

TEST(a_round_waits_for_a_second_player) {
    world *world = open_royale(1, "warmup_time=1");
    arena_run(world, 5 * TICK_HZ);
    assert_int_equal(world->match.phase, PHASE_WARMUP);
    arena_join(world, "second", false);
    arena_run(world, 2 * TICK_HZ);
    assert_int_equal(world->match.phase, PHASE_PLAYING);
    arena_close(world);
}

TEST(the_last_one_standing_wins_and_the_rest_rank_by_how_long_they_lasted) {
    world *world = open_royale(4, "");
    arena_kill(world, players[1], players[0]);
    world_step(world);
    arena_kill(world, players[1], players[2]);
    arena_run(world, 10 * TICK_HZ);
    assert_true(entity_is(players[0], STATUS_OUT) && world->match.phase == PHASE_PLAYING);
    arena_kill(world, players[3], players[1]);
    arena_kill(world, players[1], players[3]); /* A shot was still in the air. */
    world_step(world);
    assert_int_equal(world->match.outcome.player, players[3]->id);
    const int ranks[] = {4, 2, 3, 1};
    for (int i = 0; i < COUNT_OF(ranks); i++)
        assert_int_equal(players[i]->character.rank, ranks[i]);
    arena_close(world);
}

TEST(squads_suit_the_crowd_are_nearly_equal_and_land_together) {
    const struct {
        int players, smallest, largest;
        const char *changes;
    } cases[] = {
        {7, 1, 2, ""}, {25, 3, 4, ""}, {9, 3, 3, "squad_size=4"}, {3, 1, 2, "squad_size=4"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        world *world =
            arena_open(MODE_ROYALE, terrain_random(&(rng){0}, SIDE, SIDE, 0), cases[i].changes);
        for (int player = 0; player < cases[i].players; player++)
            players[player] = arena_join(world, "tester", false);
        arena_run(world, 6);
        for (int player = 0; player < cases[i].players; player++) {
            int size = 0;
            for (int other = 0; other < cases[i].players; other++) {
                bool is_mate = players[other]->team == players[player]->team;
                size += is_mate;
                assert_int_equal(arena_distance(players[player], players[other]) < 3, is_mate);
            }
            assert_between(size, cases[i].smallest, cases[i].largest);
        }
        arena_close(world);
    }
}

TEST(people_are_dealt_together_and_not_among_the_bots) {
    world *world = arena_open(MODE_ROYALE, NULL, "squad_size=2");
    for (int i = 0; i < 6; i++)
        players[i] = arena_join(world, "tester", i != 1 && i != 4);
    arena_run(world, 2);
    assert_true(team_is_squad(players[1]->team) && players[1]->team == players[4]->team);
    arena_close(world);
}

TEST(following_a_downed_ally_revives_it_and_standing_by_takes_twice_as_long) {
    for (int follows = 0; follows < 2; follows++) {
        world *world = open_royale(4, "squad_size=2 revive_time=2");
        arena_kill(world, players[2], players[0]);
        assert_true(entity_is(players[0], STATUS_DOWNED));
        entity_place(players[1], arena_at(1.5, 0.5));
        if (follows)
            arena_order(players[1], ACTION_FOLLOW, players[0]);
        assert_near(arena_await(world, EVENT_REVIVE, 10 * TICK_HZ), (follows ? 2 : 4) * TICK_HZ, 4);
        assert_true(players[0]->health == 40 &&
                    !entity_is(players[0], STATUS_FALLEN | STATUS_DEAD));
        arena_close(world);
    }
}

TEST(an_ally_can_be_followed_from_across_the_map_and_an_opponent_revives_nobody) {
    world *world = open_royale(4, "squad_size=2");
    arena_kill(world, players[2], players[0]);
    entity_place(players[2], arena_at(1.5, 0.5));
    entity_place(players[1], arena_at(70.5, 0.5));
    arena_order(players[2], ACTION_FOLLOW, players[0]);
    arena_order(players[1], ACTION_FOLLOW, players[0]);
    arena_await(world, EVENT_REVIVE, 20 * TICK_HZ);
    assert_int_equal(arena_last(world, EVENT_REVIVE)->actor, players[1]->id);
    arena_close(world);
}

TEST(the_downed_are_out_in_time_and_still_win_with_their_squad) {
    world *world = open_royale(4, "squad_size=2 downed_time=3");
    arena_kill(world, players[2], players[0]);
    arena_run(world, 3 * TICK_HZ);
    assert_int_equal(players[0]->body.status & STATUS_FALLEN, STATUS_OUT);
    arena_kill(world, players[1], players[2]);
    arena_kill(world, players[1], players[3]);
    world_step(world);
    standing fallen = describe_standing(players[0]);
    assert_true(outcome_is_win_for(&world->match.outcome, &fallen));
    assert_false(entity_is(players[2], STATUS_DOWNED));
    assert_string_equal(mode_winner_name(&world->mode_info, &world->match.outcome, NULL), "squad1");
    arena_close(world);
}

TEST(a_squad_whose_last_member_standing_leaves_is_out) {
    world *world = open_royale(4, "squad_size=2");
    arena_kill(world, players[2], players[0]);
    roster_leave(world, players[1]->id);
    arena_run(world, TICK_HZ);
    assert_int_equal(world->match.outcome.team, players[2]->team);
    arena_close(world);
}

TEST(the_fallen_see_only_what_their_squad_does_and_then_nothing) {
    world *world = open_royale(6, "squad_size=2");
    entity *fallen = players[0], *ally = players[1], *killer = players[2], *stranger = players[4];
    entity_place(ally, arena_at(80.5, 80.5));
    entity_place(stranger, arena_at(75.5, 80.5));
    entity_place(killer, arena_at(3.5, 0.5));
    world_step(world);
    assert_true(sees(world, fallen, ally) && sees(world, fallen, killer) &&
                !sees(world, fallen, stranger));
    arena_kill(world, killer, fallen);
    arena_run(world, EVENT_AGE_MAX);
    assert_true(sees(world, fallen, killer) && !sees(world, fallen, stranger));
    arena_run(world, TICK_HZ / 2);
    assert_true(!sees(world, fallen, killer) && sees(world, fallen, stranger) &&
                sees(world, killer, fallen));
    arena_kill(world, stranger, ally);
    arena_run(world, 3 * TICK_HZ);
    assert_false(sees(world, fallen, killer) || sees(world, fallen, stranger) ||
                 sees(world, ally, stranger) || sees(world, killer, fallen));
    arena_close(world);
}

TEST(a_latecomer_is_out_sees_nobody_and_ranks_last) {
    world *world = open_royale(3, "");
    arena_kill(world, players[1], players[0]);
    entity *late = arena_join(world, "late", false);
    entity_place(late, players[1]->pose.position);
    arena_run(world, 10 * TICK_HZ);
    assert_true(!entity_is_alive(late) && late->character.rank == 4);
    assert_false(sees(world, late, players[1]) || sees(world, players[1], late));
    arena_close(world);
}

TEST(every_place_is_warned_before_it_vents_and_all_have_vented_in_the_end) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        world *world =
            arena_open(MODE_ROYALE, terrain_random(&(rng){seed}, 50 + 31 * (int)seed, 70, 10),
                       "vent_damage=0 vent_time=100 vent_warning=6");
        world->rng.state = seed;
        arena_join(world, "one", false);
        arena_join(world, "two", false);
        vec2 places[40];
        int warned[COUNT_OF(places)] = {0}, vented = 0;
        for (int i = 0; i < COUNT_OF(places); i++)
            places[i] = terrain_clear_place(world->terrain, &(rng){seed * 64 + (uint64_t)i}, 0);
        for (int second = 0; second < 102; second++) {
            arena_run(world, TICK_HZ);
            int before = vented;
            vented = 0;
            for (int i = 0; i < COUNT_OF(places); i++) {
                warned[i] += is_venting(world, places[i], true);
                vented += is_venting(world, places[i], false);
                assert_true(!is_venting(world, places[i], false) || warned[i] >= 2);
            }
            assert_true(vented >= before && (second > 14 || vented == 0));
        }
        assert_int_equal(vented, COUNT_OF(places));
        arena_close(world);
    }
}

TEST(one_who_is_slowed_and_dies_in_the_vacuum_is_the_slowers_kill_and_cannot_be_revived) {
    world *world = open_royale(4, "squad_size=2 vent_damage=50");
    entity *section = arena_piece(world, PIECE_HAZARD, PIECE_LOOK_VACUUM, 0);
    for (int i = 1; i < 4; i++)
        entity_place(players[i], arena_at(80.5 + i, 80.5));
    entity_place(players[0], section->pose.position);
    action_perform(world, ACTION_SLOW, players[2], players[0]);
    piece_set_timer(section, 1);
    arena_await(world, EVENT_KILL, 3 * TICK_HZ);
    assert_true(arena_last(world, EVENT_KILL)->detail == CAUSE_VACUUM &&
                players[2]->character.kills == 1);
    assert_false(entity_is(players[0], STATUS_DOWNED));
    arena_close(world);
}

TEST(idle_players_get_a_winner_even_under_a_short_time_limit) {
    world *world = open_royale(5, "time_limit=60");
    arena_run(world, 60 * TICK_HZ);
    assert_int_equal(world->match.outcome.kind, OUTCOME_WON);
    arena_close(world);
}

TEST(squads_rank_among_squads_and_their_members_land_apart) {
    world *world =
        arena_open(MODE_ROYALE, terrain_random(&(rng){0}, SIDE, SIDE, 0), "squad_size=2");
    for (int i = 0; i < 6; i++)
        players[i] = arena_join(world, "tester", false);
    arena_run(world, 6);
    for (int i = 0; i < 6; i += 2)
        assert_false(vec2_equal(players[i]->pose.position, players[i + 1]->pose.position));
    for (int i = 5; i >= 2; i--) {
        arena_kill(world, players[0], players[i]);
        world_step(world);
    }
    for (int i = 0; i < 6; i++)
        assert_int_equal(players[i]->character.rank, 1 + i / 2);
    arena_close(world);
}

TEST(no_mending_outlasts_the_vacuum) {
    world *world = open_royale(2, "vent_time=10");
    for (int tick = 0; tick < 5 * 60 * TICK_HZ && world->match.phase == PHASE_PLAYING; tick++) {
        for (int i = 0; i < 2; i++)
            players[i]->health += entity_is_alive(players[i]) && players[i]->health < 100;
        world_step(world);
    }
    assert_int_equal(world->match.phase, PHASE_RESULTS);
    arena_close(world);
}

TEST(nobody_can_be_revived_from_a_pit_or_the_vacuum) {
    const cause causes[] = {CAUSE_BLASTER, CAUSE_PIT, CAUSE_VACUUM};
    for (int i = 0; i < COUNT_OF(causes); i++) {
        world *world = open_royale(4, "squad_size=2");
        combat_kill(world, players[0], &(damage_info){.cause = causes[i]});
        assert_int_equal(entity_is(players[0], STATUS_DOWNED), causes[i] == CAUSE_BLASTER);
        arena_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_mending_outlasts_the_vacuum),
        cmocka_unit_test(squads_rank_among_squads_and_their_members_land_apart),
        cmocka_unit_test(a_round_waits_for_a_second_player),
        cmocka_unit_test(the_last_one_standing_wins_and_the_rest_rank_by_how_long_they_lasted),
        cmocka_unit_test(squads_suit_the_crowd_are_nearly_equal_and_land_together),
        cmocka_unit_test(people_are_dealt_together_and_not_among_the_bots),
        cmocka_unit_test(following_a_downed_ally_revives_it_and_standing_by_takes_twice_as_long),
        cmocka_unit_test(
            an_ally_can_be_followed_from_across_the_map_and_an_opponent_revives_nobody),
        cmocka_unit_test(the_downed_are_out_in_time_and_still_win_with_their_squad),
        cmocka_unit_test(a_squad_whose_last_member_standing_leaves_is_out),
        cmocka_unit_test(the_fallen_see_only_what_their_squad_does_and_then_nothing),
        cmocka_unit_test(a_latecomer_is_out_sees_nobody_and_ranks_last),
        cmocka_unit_test(every_place_is_warned_before_it_vents_and_all_have_vented_in_the_end),
        cmocka_unit_test(
            one_who_is_slowed_and_dies_in_the_vacuum_is_the_slowers_kill_and_cannot_be_revived),
        cmocka_unit_test(idle_players_get_a_winner_even_under_a_short_time_limit),
        cmocka_unit_test(nobody_can_be_revived_from_a_pit_or_the_vacuum),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
