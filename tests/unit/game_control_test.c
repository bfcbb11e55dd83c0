/* Zones, bases and limits that follow the crowd. */
#include <string.h>

#include "common/game/sweep.h"
#include "server/game/pieces.h"
#include "server/game/spawning.h"
#include "tests/support/arena.h"

static world *open_control(const char *changes) {
    return arena_open(MODE_CONTROL, arena_marked_floor(), changes);
}

static entity *find_zone(world *world, const char *label) {
    for (int i = 0;; i++) {
        entity *zone = arena_piece(world, PIECE_ZONE, PIECE_LOOK_ZONE, i);
        if (strcmp(zone->piece.label, label) == 0)
            return zone;
    }
}

static double seconds_to_take(world *world, const entity *zone, int32_t team) {
    int ticks = 0;
    for (; zone->team != team && ticks < 60 * TICK_HZ; ticks++)
        world_step(world);
    return (double)ticks / TICK_HZ;
}

static int count_open_zones(world *world) {
    int count = 0;
    for (int i = 0; i < world->piece_count; i++)
        count += world_piece(world, i)->type == PIECE_ZONE &&
                 !entity_is(world_piece(world, i), STATUS_HIDDEN);
    return count;
}

TEST(a_zone_is_taken_by_standing_in_it_and_then_scores_every_second) {
    world *world = open_control("zone_time=4");
    entity *taker = arena_player(world, 30.5, 12.5), *zone = find_zone(world, "Middle");
    arena_run(world, 2 * TICK_HZ);
    assert_true(zone->piece.state.rival == TEAM_A && zone->team == TEAM_NONE);
    assert_near(zone->piece.state.value, 50, 4);
    assert_near(seconds_to_take(world, zone, TEAM_A), 2, 0.2);
    entity_place(taker, arena_at(20.5, 12.5));
    arena_run(world, 10 * TICK_HZ);
    assert_true(world->match.scores[0] == 10 && taker->character.score == 2);
    arena_close(world);
}

TEST(equal_numbers_hold_a_zone_still_and_a_majority_takes_it) {
    world *world = open_control("zone_time=4");
    entity *zone = find_zone(world, "Middle");
    arena_player(world, 29.5, 11.5);
    arena_run(world, TICK_HZ);
    arena_player(world, 31.5, 13.5);
    arena_run(world, TICK_HZ / 4);
    int32_t stalled = zone->piece.progress;
    arena_run(world, 10 * TICK_HZ);
    assert_true(stalled > 0 && zone->piece.progress == stalled && piece_is(zone, PIECE_CONTESTED));
    arena_player(world, 30.5, 12.5);
    assert_near(seconds_to_take(world, zone, TEAM_A), 3, 0.3);
    arena_close(world);
}

TEST(a_held_zone_takes_longer_and_an_attempt_that_is_given_up_fades) {
    world *world = open_control("zone_time=4");
    entity *zone = find_zone(world, "Middle"), *first = arena_player(world, 30.5, 12.5);
    seconds_to_take(world, zone, TEAM_A);
    entity_place(first, arena_at(10.5, 2.5));
    entity *second = arena_player(world, 30.5, 12.5);
    arena_run(world, TICK_HZ);
    entity_place(second, arena_at(50.5, 2.5));
    arena_run(world, 3 * TICK_HZ);
    assert_true(zone->piece.progress == 0 && zone->piece.state.rival == TEAM_NONE);
    entity_place(second, arena_at(30.5, 12.5));
    assert_near(seconds_to_take(world, zone, TEAM_B), 6, 0.2);
    arena_close(world);
}

TEST(a_team_respawns_at_its_base_and_at_the_zones_that_it_holds_undisputed) {
    world *world = open_control("respawn_time=0.05 score_limit=0");
    entity *player = arena_player(world, 30.5, 3.5), *rival = arena_player(world, 58.5, 23.5);
    entity *north = find_zone(world, "North"), *south = find_zone(world, "South");
    north->team = south->team = TEAM_A;
    int at_base = 0, at_north = 0;
    for (int i = 0; i < 40; i++) {
        south->piece.progress = 1 << 19;
        arena_kill(world, rival, player);
        arena_await(world, EVENT_SPAWN, 10);
        at_base += cell_at(player->pose.position).x < 5;
        at_north += box_contains(piece_box(north), player->pose.position);
    }
    assert_true(at_base > 10 && at_north > 10 && at_base + at_north == 40);
    arena_close(world);
}

TEST(more_players_open_more_zones_and_raise_the_limit_which_then_never_falls) {
    world *world = arena_open(MODE_CONTROL, arena_shipped_map("sprawl"), "");
    entity *players[64] = {arena_join(world, "first", false)};
    arena_run(world, TICK_HZ);
    int few = count_open_zones(world);
    assert_int_equal(world->match.score_limit, 200 * few);
    for (int i = 1; i < COUNT_OF(players); i++)
        players[i] = arena_join(world, "more", false);
    arena_run(world, TICK_HZ);
    int many = count_open_zones(world), limit = world->match.score_limit;
    assert_true(many > few && limit > 200 * few);
    for (int i = 1; i < COUNT_OF(players); i++)
        roster_leave(world, players[i]->id);
    arena_run(world, TICK_HZ);
    assert_true(count_open_zones(world) == many && world->match.score_limit == limit);
    arena_close(world);
}

TEST(a_limit_that_the_host_has_set_does_not_follow_the_crowd) {
    const mode_id scaled[] = {MODE_DEATHMATCH, MODE_TEAMS, MODE_CAPTURE, MODE_CONTROL};
    for (int i = 0; i < 2 * COUNT_OF(scaled); i++) {
        world *world =
            arena_open(scaled[i / 2], arena_marked_floor(), i % 2 ? "score_limit=2" : "");
        for (int player = 0; player < (scaled[i / 2] == MODE_CAPTURE ? 8 : 60); player++)
            arena_join(world, "tester", false);
        world_step(world);
        assert_true(i % 2 ? world->match.score_limit == 2
                          : world->match.score_limit > world->rules.score_limit);
        arena_close(world);
    }
}

TEST(there_are_two_to_four_teams_each_with_a_base) {
    const char *const asked[] = {"", "team_count=3", "team_count=8"};
    for (int i = 0; i < COUNT_OF(asked); i++) {
        world *world = open_control(asked[i]);
        assert_int_equal(world->mode_info.teams, 2 + i);
        assert_int_equal(arena_piece(world, PIECE_HAZARD, PIECE_LOOK_BASE, 1 + i)->team,
                         TEAM_B + i);
        assert_null(arena_piece(world, PIECE_HAZARD, PIECE_LOOK_BASE, 2 + i));
        arena_close(world);
    }
}

TEST(a_base_burns_intruders_for_whoever_last_hurt_them) {
    world *world = arena_open(MODE_TEAMS, arena_marked_floor(), "base_damage=40");
    entity *owner = arena_player(world, 1.5, 12.5), *intruder = arena_player(world, 20.5, 13.5);
    entity_place(intruder, arena_at(2.5, 13.5));
    arena_run(world, TICK_HZ);
    assert_true(owner->health == 100 && intruder->health == 60);
    arena_order(owner, ACTION_SLOW, intruder);
    arena_await(world, EVENT_KILL, 2 * TICK_HZ);
    assert_true(arena_last(world, EVENT_KILL)->detail == CAUSE_BASE && owner->character.score == 1);
    arena_close(world);
}

TEST(a_shield_lasts_longer_in_ones_base_but_not_for_ever) {
    world *world = arena_open(MODE_TEAMS, arena_marked_floor(), "spawn_shield=1");
    entity *stays = arena_player(world, 2.5, 12.5), *leaves = arena_player(world, 40.5, 12.5);
    arena_run(world, 5 * TICK_HZ);
    assert_true(entity_is(stays, STATUS_SHIELDED) && !entity_is(leaves, STATUS_SHIELDED));
    arena_run(world, 3 * TICK_HZ);
    assert_false(entity_is(stays, STATUS_SHIELDED));
    arena_close(world);
}

TEST(one_whose_base_is_watched_spawns_out_of_the_campers_sight) {
    world *world = arena_open(MODE_TEAMS, arena_shipped_map("drydock"),
                              "respawn_time=0.05 score_limit=0 base_damage=0");
    vec2 home = world_find(world, world->bases[0])->piece.home;
    entity *victim = arena_player(world, 20.5, 11.5), *camper = arena_player(world, 20.5, 11.5);
    entity_place(camper, home);
    for (int i = 0; i < 50; i++) {
        arena_kill(world, camper, victim);
        arena_await(world, EVENT_SPAWN, 10);
        assert_false(vec2_within(home, victim->pose.position, world->rules.blaster_range) &&
                     sweep_in_sight(world_map(world), home, victim->pose.position));
    }
    arena_close(world);
}

/* Drydock is the same when turned half round, and its bases have crates in their middles. */
TEST(opposite_teams_spawn_on_opposite_cells) {
    world *world = arena_open(MODE_TEAMS, arena_shipped_map("drydock"), "");
    const tilemap *map = world_map(world);
    int last = tilemap_area(map) - 1;
    bool *is_used[2] = {NEW_ARRAY(bool, last + 1), NEW_ARRAY(bool, last + 1)};
    const entity *players[2] = {arena_player(world, 24.5, 5.5), arena_player(world, 27.5, 30.5)};
    for (int i = 0; i < 1000; i++) {
        is_used[0][tilemap_index(map, cell_at(spawning_find(world, players[0])))] = true;
        is_used[1][last - tilemap_index(map, cell_at(spawning_find(world, players[1])))] = true;
    }
    assert_memory_equal(is_used[0], is_used[1], (size_t)last + 1);
    free(is_used[0]);
    free(is_used[1]);
    arena_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_is_taken_by_standing_in_it_and_then_scores_every_second),
        cmocka_unit_test(equal_numbers_hold_a_zone_still_and_a_majority_takes_it),
        cmocka_unit_test(a_held_zone_takes_longer_and_an_attempt_that_is_given_up_fades),
        cmocka_unit_test(a_team_respawns_at_its_base_and_at_the_zones_that_it_holds_undisputed),
        cmocka_unit_test(more_players_open_more_zones_and_raise_the_limit_which_then_never_falls),
        cmocka_unit_test(a_limit_that_the_host_has_set_does_not_follow_the_crowd),
        cmocka_unit_test(there_are_two_to_four_teams_each_with_a_base),
        cmocka_unit_test(opposite_teams_spawn_on_opposite_cells),
        cmocka_unit_test(a_base_burns_intruders_for_whoever_last_hurt_them),
        cmocka_unit_test(a_shield_lasts_longer_in_ones_base_but_not_for_ever),
        cmocka_unit_test(one_whose_base_is_watched_spawns_out_of_the_campers_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
