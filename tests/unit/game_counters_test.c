/* What beats what: the shield, the dash, the orb and the stun. */
#include "common/os/file.h"
#include "server/game/pickups.h"
#include "tests/support/arena.h"

static world *open_with_harmless_blaster(const char *changes) {
    return arena_open(MODE_DEATHMATCH, NULL,
                      file_path_of("blaster_damage=0 charged_damage=0 %s", changes).text);
}

/* Adds a player at 5.5, 12.5, facing right, with its orb on that side. */
static entity *player_with_orb(world *world, orb_kind kind) {
    entity *player = arena_player(world, 5.5, 12.5);
    player->body.orb.kind = (int32_t)kind;
    return player;
}

TEST(an_action_waits_for_a_shield_to_run_out) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "spawn_shield=1.5");
    entity *actor = arena_player(world, 5.5, 5.5), *target = arena_player(world, 6.5, 5.5);
    arena_order(actor, ACTION_STUN, target);
    assert_near(arena_await(world, EVENT_ACTION, 2 * TICK_HZ), 1.5 * TICK_HZ, 2);
    arena_close(world);
}

TEST(an_action_costs_the_actor_its_shield) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "spawn_shield=5");
    entity *target = arena_player(world, 6.5, 5.5);
    arena_run(world, 5 * TICK_HZ);
    entity *actor = arena_player(world, 5.5, 5.5);
    assert_true(entity_is(actor, STATUS_SHIELDED));
    arena_order(actor, ACTION_SLOW, target);
    arena_await(world, EVENT_ACTION, 2);
    assert_false(entity_is(actor, STATUS_SHIELDED));
    arena_close(world);
}

TEST(an_action_waits_for_a_dash_to_end) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "dash_speed=1 dash_time=0.5");
    entity *actor = arena_player(world, 5.5, 5.5), *target = arena_player(world, 6.2, 5.5);
    target->character.controls.buttons = BUTTON_DASH;
    world_step(world);
    arena_order(actor, ACTION_STUN, target);
    assert_near(arena_await(world, EVENT_ACTION, TICK_HZ), 0.5 * TICK_HZ, 2);
    arena_close(world);
}

TEST(a_stun_ends_a_chase_for_good) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *chaser = arena_player(world, 5.5, 5.5), *prey = arena_player(world, 15.5, 5.5);
    arena_order(chaser, ACTION_SLOW, prey);
    world_step(world);
    action_perform(world, ACTION_STUN, prey, chaser);
    arena_run(world, 3 * TICK_HZ);
    assert_true(arena_distance(chaser, prey) > 9);
    arena_close(world);
}

TEST(a_stun_cuts_an_orbs_release_short) {
    world *world = open_with_harmless_blaster("stun_time=0.1");
    entity *bearer = player_with_orb(world, ORB_LIGHTNING),
           *target = arena_player(world, 10.5, 12.5);
    arena_fire(world, bearer, 2 * TICK_HZ);
    assert_int_equal(target->health, 100 - 7);
    action_perform(world, ACTION_STUN, target, bearer);
    arena_run(world, 2 * TICK_HZ);
    assert_int_equal(target->health, 100 - 7);
    arena_close(world);
}

TEST(no_orb_touches_the_shielded) {
    for (orb_kind kind = ORB_NONE + 1; kind < ORB_KIND_COUNT; kind++) {
        world *world = open_with_harmless_blaster("spawn_shield=60");
        entity *bearer = player_with_orb(world, kind), *target = arena_player(world, 9.5, 12.5);
        arena_fire(world, bearer, 2 * TICK_HZ);
        arena_run(world, TICK_HZ / 2);
        assert_int_equal(target->body.status, STATUS_SHIELDED);
        assert_int_equal(target->health, 100);
        arena_close(world);
    }
}

TEST(a_dash_breaks_free_of_a_magnet) {
    world *world = open_with_harmless_blaster("magnet_speed=20");
    entity *bearer = player_with_orb(world, ORB_MAGNETIC), *held = arena_player(world, 8.5, 12.5);
    arena_fire(world, bearer, 2 * TICK_HZ);
    arena_run(world, TICK_HZ / 4);
    assert_near(arena_distance(bearer, held), 1.1, 0.05);
    held->character.controls.buttons = BUTTON_DASH;
    arena_run(world, world->rules.dash_time);
    assert_true(arena_distance(bearer, held) > 3.5);
    arena_close(world);
}

TEST(a_charged_shot_goes_through_an_orb_that_stops_a_plain_one) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *bearer = player_with_orb(world, ORB_RAPID), *shooter = arena_player(world, 12.5, 12.5);
    shooter->character.controls.aim = ANGLE_HALF;
    arena_fire(world, shooter, 2 * TICK_HZ);
    arena_run(world, TICK_HZ / 2);
    assert_int_equal(arena_events(world, EVENT_BLOCK), 1);
    assert_int_equal(bearer->health, 100 - 90);
    arena_close(world);
}

TEST(an_orb_blocks_a_missile) {
    world *world = open_with_harmless_blaster("");
    entity *bearer = player_with_orb(world, ORB_RAPID), *shooter = arena_player(world, 14.5, 12.5);
    shooter->character.boosters = 1;
    shooter->character.controls.aim = ANGLE_HALF;
    arena_fire(world, shooter, 1);
    arena_await(world, EVENT_EXPLOSION, 2 * TICK_HZ);
    assert_int_equal(arena_last(world, EVENT_BLOCK)->tick, world->tick);
    assert_int_equal(bearer->health, 100);
    arena_close(world);
}

TEST(an_orb_is_not_swapped_until_its_release_is_over) {
    world *world = open_with_harmless_blaster("");
    entity *bearer = player_with_orb(world, ORB_LIGHTNING);
    arena_fire(world, bearer, 2 * TICK_HZ);
    pickups_drop(world, ORB_CRYSTAL, bearer->pose.position);
    assert_near(arena_await(world, EVENT_PICKUP, 2 * TICK_HZ), 1.2 * TICK_HZ, 2);
    assert_int_equal(bearer->body.orb.kind, ORB_CRYSTAL);
    arena_close(world);
}

TEST(no_number_of_crystals_magnets_or_stuns_holds_a_victim_for_long) {
    const orb_kind kinds[] = {ORB_CRYSTAL, ORB_MAGNETIC, ORB_NONE};
    for (int k = 0; k < COUNT_OF(kinds); k++) {
        world *world = open_with_harmless_blaster("magnet_damage=0 stun_cooldown=0");
        entity *victim = arena_player(world, 6.5, 12.5), *gang[4];
        for (int i = 0; i < COUNT_OF(gang); i++)
            gang[i] = arena_player(world, 5.5, 12.5);
        int held = 0, free = 0, seizures = 0;
        for (int tick = 0; tick < 20 * TICK_HZ; tick++) {
            entity *turn = gang[tick / 10 % COUNT_OF(gang)];
            turn->body.orb.kind = (int32_t)kinds[k];
            victim->team = TEAM_B, turn->team = TEAM_A;
            if (kinds[k] != ORB_NONE)
                turn->character.controls.buttons = tick % 10 == 0 ? 0 : BUTTON_FIRE;
            else
                arena_order(turn, ACTION_STUN, victim);
            world_step(world);
            bool is_held = entity_is(victim, STATUS_HELPLESS | STATUS_PULLED);
            if (is_held && held == 0 && seizures++ > 0)
                assert_between(free, world->rules.immunity_time - 0.2 * TICK_HZ, 20 * TICK_HZ);
            assert_false(is_held && entity_is(victim, STATUS_IMMUNE));
            held = is_held ? held + 1 : 0;
            free = is_held ? 0 : free + 1;
            assert_between(held, 0, 1.5 * TICK_HZ);
        }
        assert_between(seizures, 4, 10);
        arena_close(world);
    }
}

TEST(following_an_opponent_ends_when_it_leaves_the_view) {
    world *world = arena_open(MODE_TEAMS, terrain_random(&(rng){0}, 90, 10, 0), "");
    entity *spy = arena_player(world, 5.5, 5.5), *prey = arena_player(world, 9.5, 5.5);
    entity *escort = arena_player(world, 5.5, 6.5);
    prey->team = TEAM_B, spy->team = TEAM_A, escort->team = TEAM_B;
    arena_order(spy, ACTION_FOLLOW, prey);
    arena_order(escort, ACTION_FOLLOW, prey);
    arena_run(world, 5);
    assert_true(entity_is(spy, STATUS_CHASING));
    entity_place(prey, arena_at(80.5, 5.5));
    world_step(world);
    assert_false(entity_is(spy, STATUS_CHASING));
    assert_between(spy->body.route.goal.x, 0, 9);
    assert_true(entity_is(escort, STATUS_CHASING));
    arena_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_waits_for_a_shield_to_run_out),
        cmocka_unit_test(an_action_costs_the_actor_its_shield),
        cmocka_unit_test(an_action_waits_for_a_dash_to_end),
        cmocka_unit_test(a_stun_ends_a_chase_for_good),
        cmocka_unit_test(a_stun_cuts_an_orbs_release_short),
        cmocka_unit_test(no_orb_touches_the_shielded),
        cmocka_unit_test(a_dash_breaks_free_of_a_magnet),
        cmocka_unit_test(a_charged_shot_goes_through_an_orb_that_stops_a_plain_one),
        cmocka_unit_test(an_orb_blocks_a_missile),
        cmocka_unit_test(an_orb_is_not_swapped_until_its_release_is_over),
        cmocka_unit_test(no_number_of_crystals_magnets_or_stuns_holds_a_victim_for_long),
        cmocka_unit_test(following_an_opponent_ends_when_it_leaves_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
