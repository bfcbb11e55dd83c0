#include "common/game/sweep.h"
#include "common/game/walk.h"
#include "server/game/projectiles.h"
#include "tests/support/arena.h"

TEST(a_shot_stops_in_the_first_it_meets) {
    world *game = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *shooter = arena_player(game, 2.5, 5.5), *near = arena_player(game, 8.5, 5.5),
           *far = arena_player(game, 8.7, 5.5);
    arena_fire(game, shooter, 1);
    arena_run(game, TICK_HZ);
    assert_int_equal(near->health, 80);
    assert_int_equal(far->health, 100);
    assert_int_equal(shooter->health, 100);
    assert_int_equal(game->volley_ids.count, 0);
    arena_close(game);
}

TEST(good_aim_kills_in_about_a_second_and_scores) {
    world *game = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *victim = arena_player(game, 8.5, 5.5), *shooter = arena_player(game, 2.5, 5.5);
    int32_t began = game->tick;
    while (entity_is_alive(victim) && game->tick < began + 5 * TICK_HZ)
        arena_fire(game, shooter, 1);
    assert_between(game->tick - began, 0.8 * TICK_HZ, 1.2 * TICK_HZ);
    assert_int_equal(shooter->character.score, 1);
    assert_int_equal(roster_rank(game, shooter), 1);
    assert_int_equal(victim->character.deaths, 1);
    assert_near(arena_await(game, EVENT_SPAWN, 300), 2 * TICK_HZ, 2);
    arena_close(game);
}

TEST(a_charged_shot_pierces_and_hurts_each_once_by_its_charge) {
    const int holds[] = {TICK_HZ, 2 * TICK_HZ, 4 * TICK_HZ}, damages[] = {52, 90, 90};
    for (int i = 0; i < COUNT_OF(holds); i++) {
        world *game = arena_open(MODE_DEATHMATCH, NULL, "charged_speed=12");
        entity *shooter = arena_player(game, 2.5, 5.5);
        entity *near = arena_player(game, 6.5, 9.5), *far = arena_player(game, 12.5, 9.5);
        shooter->character.controls.buttons = BUTTON_FIRE;
        arena_run(game, holds[i] - 1);
        entity_place(shooter, arena_at(2.5, 9.5));
        arena_fire(game, shooter, 1);
        arena_run(game, 2 * TICK_HZ);
        assert_int_equal(near->health, 100 - damages[i]);
        assert_int_equal(far->health, 100 - damages[i]);
        arena_close(game);
    }
}

TEST(a_dash_is_a_burst_of_three_cells_with_a_cooldown) {
    world *game = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *player = arena_player(game, 2.5, 5.5);
    for (int tick = 0; tick < TICK_HZ; tick++) {
        player->character.controls.buttons = BUTTON_DASH;
        world_step(game);
    }
    assert_int_equal(arena_events(game, EVENT_DASH), 1);
    assert_between(player->pose.position.x, FIXED(5.3), FIXED(5.9));
    arena_close(game);
}

TEST(the_fastest_shot_hits_a_target_that_it_would_step_over) {
    for (int offset = 0; offset < 20; offset++) {
        world *game = arena_open(MODE_DEATHMATCH, NULL, "blaster_speed=120 dash_speed=48");
        entity *shooter = arena_player(game, 2.5, 5.5),
               *target = arena_player(game, 12 + offset * 0.13, 5.5);
        target->character.controls = (input){.aim = ANGLE_HALF, .buttons = BUTTON_DASH};
        arena_fire(game, shooter, 1);
        arena_run(game, 20);
        assert_int_equal(target->health, 80);
        arena_close(game);
    }
}

TEST(shots_pass_through_a_team_mate) {
    world *game = arena_open(MODE_TEAMS, NULL, "");
    entity *shooter = arena_player(game, 2.5, 5.5), *foe = arena_player(game, 9.5, 5.5),
           *friend = arena_player(game, 5.5, 5.5);
    arena_fire(game, shooter, 1);
    arena_run(game, TICK_HZ);
    assert_int_equal(friend->health, 100);
    assert_int_equal(foe->health, 80);
    arena_close(game);
}

TEST(a_spawn_shield_holds_until_its_owner_attacks) {
    world *game = arena_open(MODE_DEATHMATCH, NULL, "spawn_shield=5");
    entity *shooter = arena_player(game, 2.5, 5.5), *target = arena_player(game, 5.5, 5.5);
    arena_fire(game, shooter, 1);
    arena_await(game, EVENT_BLOCK, 20);
    arena_fire(game, target, 1);
    arena_fire(game, shooter, 1);
    arena_run(game, 30);
    assert_int_equal(target->health, 80);
    arena_close(game);
}

TEST(a_shot_still_hurts_after_its_owner_has_left) {
    world *game = arena_open(MODE_DEATHMATCH, NULL, "blaster_damage=100");
    entity *shooter = arena_player(game, 2.5, 5.5), *target = arena_player(game, 12.5, 5.5);
    arena_fire(game, shooter, 1);
    roster_leave(game, shooter->id);
    arena_await(game, EVENT_KILL, TICK_HZ);
    assert_int_equal(target->character.score, 0);
    arena_close(game);
}

TEST(nothing_hurts_anyone_through_a_wall) {
    terrain *ground = sketch_terrain("...#...\n...#...\n...#...\n");
    world *game = arena_open(MODE_SANDBOX, ground,
                             "blaster_speed=120 charged_speed=120 charge_full=0.2 "
                             "missile_reload=0.2 missile_speed=48 dash_speed=48");
    entity *shooter = arena_player(game, 2.5, 1.5), *safe = arena_player(game, 4.35, 1.5);
    shooter->character.boosters = BOOSTERS_MAX;
    rng random = {1};
    for (int tick = 0; tick < 20000; tick++) {
        shooter->body.orb.kind = ORB_LIGHTNING + tick / 5000;
        shooter->body.status &= tick % 5000 ? ~0 : ~STATUS_RELEASING;
        arena_mash(game, shooter, &random);
        world_step(game);
        assert_int_equal(safe->body.status, 0);
        assert_int_equal(safe->health, 100);
    }
    assert_true(game->volley_ids.last_id > 200);
    arena_close(game);
}

static void assert_all_are_on_the_floor(const world *game) {
    for (int i = 0; i < world_entity_count(game); i++) {
        const entity *self = world_entity(game, i);
        assert_true(sketch_is_clear(game->ground, self->pose.position,
                                    self->kind == KIND_MISSILE ? 0 : WALK_HALF_SIZE - 1));
    }
    for (int i = 0; i < game->projectile_count; i++)
        assert_true(sweep_in_sight(world_map(game), game->projectiles[i].origin,
                                   projectile_position(&game->projectiles[i], game->tick)));
}

TEST(nothing_enters_a_wall_in_any_mode) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        rng random = {seed};
        world *game = arena_open((mode_id)(seed % MODE_COUNT), sketch_random(&random, 30, 20, 20),
                                 "pickup_time=0.1 dash_speed=48 magnet_speed=48 walk_speed=24 "
                                 "first_wave=9 reserves=99 charge_least=0.1");
        for (int i = 0; i < 8; i++)
            roster_join(game, "masher", false);
        for (int tick = 0; tick < 30 * TICK_HZ; tick++) {
            for (int i = 0; i < game->match.players; i++)
                arena_mash(game, world_player(game, i), &random);
            world_step(game);
            assert_all_are_on_the_floor(game);
        }
        arena_close(game);
    }
}

TEST(nobody_spawns_in_a_line_of_fire) {
    const char *const maps[] = {"crucible", "drydock", "reactor", "sprawl"};
    const int crowds[] = {2, 8, 6, 64};
    for (int m = 0; m < COUNT_OF(maps); m++) {
        world *game = arena_open(MODE_DEATHMATCH, arena_shipped_map(maps[m]),
                                 "score_limit=0 respawn_time=0.02");
        for (int i = 0; i < crowds[m]; i++)
            roster_join(game, "target", false);
        arena_run(game, 10);
        rng random = {1};
        for (int life = 0; life < 100; life++) {
            for (int i = 0; i < crowds[m]; i++)
                entity_place(world_player(game, i),
                             sketch_clear_place(game->ground, &random, WALK_HALF_SIZE));
            world_step(game);
            entity *victim = world_player(game, rng_below(&random, crowds[m]));
            arena_kill(game, victim, victim);
            arena_await(game, EVENT_SPAWN, 2);
            for (int i = 0; i < crowds[m]; i++) {
                const entity *other = world_player(game, i);
                assert_true(
                    other == victim || arena_distance(other, victim) > 17 ||
                    !sweep_in_sight(world_map(game), other->pose.position, victim->pose.position));
            }
        }
        arena_close(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_stops_in_the_first_it_meets),
        cmocka_unit_test(good_aim_kills_in_about_a_second_and_scores),
        cmocka_unit_test(a_charged_shot_pierces_and_hurts_each_once_by_its_charge),
        cmocka_unit_test(a_dash_is_a_burst_of_three_cells_with_a_cooldown),
        cmocka_unit_test(the_fastest_shot_hits_a_target_that_it_would_step_over),
        cmocka_unit_test(shots_pass_through_a_team_mate),
        cmocka_unit_test(a_spawn_shield_holds_until_its_owner_attacks),
        cmocka_unit_test(a_shot_still_hurts_after_its_owner_has_left),
        cmocka_unit_test(nothing_hurts_anyone_through_a_wall),
        cmocka_unit_test(nothing_enters_a_wall_in_any_mode),
        cmocka_unit_test(nobody_spawns_in_a_line_of_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
