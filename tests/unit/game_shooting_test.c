#include "common/game/sweep.h"
#include "common/game/walk.h"
#include "server/game/projectiles.h"
#include "tests/support/arena.h"

TEST(a_shot_stops_in_the_first_it_meets) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *shooter = arena_player(world, 2.5, 5.5), *near = arena_player(world, 8.5, 5.5),
           *far = arena_player(world, 8.7, 5.5);
    arena_fire(world, shooter, 1);
    arena_run(world, TICK_HZ);
    assert_int_equal(near->health, 80);
    assert_int_equal(far->health, 100);
    assert_int_equal(shooter->health, 100);
    assert_int_equal(world->volley_ids.count, 0);
    arena_close(world);
}

TEST(good_aim_kills_in_about_a_second_and_scores) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *victim = arena_player(world, 8.5, 5.5), *shooter = arena_player(world, 2.5, 5.5);
    int32_t began = world->tick;
    while (entity_is_alive(victim) && world->tick < began + 5 * TICK_HZ)
        arena_fire(world, shooter, 1);
    assert_between(world->tick - began, 0.8 * TICK_HZ, 1.2 * TICK_HZ);
    assert_int_equal(shooter->character.score, 1);
    assert_int_equal(shooter->character.rank, 1);
    assert_int_equal(victim->character.deaths, 1);
    assert_near(arena_await(world, EVENT_SPAWN, 300), 2 * TICK_HZ, 2);
    arena_close(world);
}

TEST(a_charged_shot_pierces_and_hurts_each_once_by_its_charge) {
    const int holds[] = {TICK_HZ, 2 * TICK_HZ, 4 * TICK_HZ}, damages[] = {42, 90, 90};
    for (int i = 0; i < COUNT_OF(holds); i++) {
        world *world = arena_open(MODE_DEATHMATCH, NULL, "charged_speed=12");
        entity *shooter = arena_player(world, 2.5, 5.5);
        entity *near = arena_player(world, 6.5, 9.5), *far = arena_player(world, 12.5, 9.5);
        shooter->character.controls.buttons = BUTTON_FIRE;
        arena_run(world, holds[i] - 1);
        entity_place(shooter, arena_at(2.5, 9.5));
        arena_fire(world, shooter, 1);
        arena_run(world, 2 * TICK_HZ);
        assert_int_equal(near->health, 100 - damages[i]);
        assert_int_equal(far->health, 100 - damages[i]);
        arena_close(world);
    }
}

TEST(a_dash_is_a_burst_of_three_cells_with_a_cooldown) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *player = arena_player(world, 2.5, 5.5);
    for (int tick = 0; tick < TICK_HZ; tick++) {
        player->character.controls.buttons = BUTTON_DASH;
        world_step(world);
    }
    assert_int_equal(arena_events(world, EVENT_DASH), 1);
    assert_between(player->pose.position.x, FIXED(5.3), FIXED(5.9));
    arena_close(world);
}

TEST(the_fastest_shot_hits_a_target_that_it_would_step_over) {
    for (int offset = 0; offset < 20; offset++) {
        world *world = arena_open(MODE_DEATHMATCH, NULL, "blaster_speed=120 dash_speed=48");
        entity *shooter = arena_player(world, 2.5, 5.5),
               *target = arena_player(world, 12 + offset * 0.13, 5.5);
        target->character.controls = (input){.aim = ANGLE_HALF, .buttons = BUTTON_DASH};
        arena_fire(world, shooter, 1);
        arena_run(world, 20);
        assert_int_equal(target->health, 80);
        arena_close(world);
    }
}

TEST(shots_pass_through_a_team_mate) {
    world *world = arena_open(MODE_TEAMS, NULL, "base_damage=0");
    entity *shooter = arena_player(world, 2.5, 5.5), *foe = arena_player(world, 9.5, 5.5),
           *friend = arena_player(world, 5.5, 5.5);
    arena_fire(world, shooter, 1);
    arena_run(world, TICK_HZ);
    assert_int_equal(friend->health, 100);
    assert_int_equal(foe->health, 80);
    arena_close(world);
}

TEST(a_spawn_shield_holds_until_its_owner_attacks) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "spawn_shield=5");
    entity *shooter = arena_player(world, 2.5, 5.5), *target = arena_player(world, 5.5, 5.5);
    arena_fire(world, shooter, 1);
    arena_await(world, EVENT_BLOCK, 20);
    arena_fire(world, target, 1);
    arena_fire(world, shooter, 1);
    arena_run(world, 30);
    assert_int_equal(target->health, 80);
    arena_close(world);
}

TEST(a_shot_still_hurts_after_its_owner_has_left) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "blaster_damage=100");
    entity *shooter = arena_player(world, 2.5, 5.5), *target = arena_player(world, 12.5, 5.5);
    arena_fire(world, shooter, 1);
    roster_leave(world, shooter->id);
    arena_await(world, EVENT_KILL, TICK_HZ);
    assert_int_equal(target->character.score, 0);
    arena_close(world);
}

/* The sapper is left out, because it lobs its shells over walls. */
TEST(nothing_hurts_anyone_through_a_wall) {
    terrain *terrain = terrain_from_rows("...#...\n...#...\n...#...\n");
    world *world = arena_open(MODE_SANDBOX, terrain,
                              "blaster_speed=120 charged_speed=120 charge_full=0.2 "
                              "missile_reload=0.2 missile_speed=48 dash_speed=48");
    entity *shooter = arena_player(world, 2.5, 1.5), *safe = arena_player(world, 4.35, 1.5);
    shooter->character.boosters = BOOSTERS_MAX;
    rng rng = {1};
    for (int tick = 0; tick < 20000; tick++) {
        shooter->body.orb.kind = ORB_LIGHTNING + tick / 5000;
        shooter->body.status &= tick % 5000 ? ~0 : ~STATUS_RELEASING;
        arena_random_input(world, shooter, &rng);
        shooter->character.controls.chassis = 0;
        shooter->body.chassis = tick / 1700 % CHASSIS_SAPPER;
        world_step(world);
        assert_int_equal(safe->body.status, 0);
        assert_int_equal(safe->health, 100);
    }
    assert_true(world->volley_ids.last_id > 200);
    arena_close(world);
}

static void assert_all_are_on_the_floor(const world *world) {
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *self = world_entity(world, i);
        bool is_point = self->kind == KIND_MISSILE || self->kind == KIND_PIECE;
        if (self->kind != KIND_PIECE || self->type == PIECE_ITEM)
            assert_true(terrain_is_clear(world->terrain, self->pose.position,
                                         is_point ? 0 : WALK_HALF_SIZE - 1));
    }
    for (int i = 0; i < world->projectile_count; i++)
        assert_true(world->projectiles[i].plan.motion == MOTION_LOBBED ||
                    sweep_in_sight(world_map(world), world->projectiles[i].origin,
                                   projectile_position(&world->projectiles[i], world->tick)));
}

TEST(nothing_enters_a_wall_in_any_mode) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        rng rng = {seed};
        world *world = arena_open((mode_id)(seed % MODE_COUNT), terrain_random(&rng, 30, 20, 20),
                                  "pickup_time=0.1 dash_speed=48 magnet_speed=48 walk_speed=24 "
                                  "first_wave=9 reserves=99 charge_least=0.1");
        for (int i = 0; i < 8; i++)
            arena_join(world, "masher", false);
        for (int tick = 0; tick < 30 * TICK_HZ; tick++) {
            for (int i = 0; i < world->match.players; i++)
                arena_random_input(world, world_player(world, i), &rng);
            world_step(world);
            assert_all_are_on_the_floor(world);
        }
        arena_close(world);
    }
}

TEST(nobody_spawns_in_a_line_of_fire) {
    const char *const maps[] = {"crucible", "drydock", "reactor", "sprawl"};
    const int crowds[] = {2, 8, 6, 64};
    for (int m = 0; m < COUNT_OF(maps); m++) {
        world *world = arena_open(MODE_DEATHMATCH, arena_shipped_map(maps[m]),
                                  "score_limit=0 respawn_time=0.02");
        for (int i = 0; i < crowds[m]; i++)
            arena_join(world, "target", false);
        arena_run(world, 10);
        rng rng = {1};
        for (int life = 0; life < 100; life++) {
            for (int i = 0; i < crowds[m]; i++)
                entity_place(world_player(world, i),
                             terrain_clear_place(world->terrain, &rng, WALK_HALF_SIZE));
            world_step(world);
            entity *victim = world_player(world, rng_below(&rng, crowds[m]));
            arena_kill(world, victim, victim);
            arena_await(world, EVENT_SPAWN, 2);
            for (int i = 0; i < crowds[m]; i++) {
                const entity *other = world_player(world, i);
                assert_true(
                    other == victim || arena_distance(other, victim) > 17 ||
                    !sweep_in_sight(world_map(world), other->pose.position, victim->pose.position));
            }
        }
        arena_close(world);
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
