#include "server/game/pickups.h"
#include "tests/support/arena.h"

/* Adds a player at 5.5, 12.5, facing right. */
static entity *player_with_orb(world *world, orb_kind kind) {
    entity *player = arena_player(world, 5.5, 12.5);
    pickups_drop(world, (int32_t)kind, player->pose.position);
    arena_await(world, EVENT_PICKUP, 1);
    return player;
}

static world *open_with_harmless_blaster(void) {
    return arena_open(MODE_DEATHMATCH, NULL, "blaster_damage=0 charged_damage=0 health=1000");
}

TEST(a_pickup_is_left_for_someone_who_needs_it) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *player = arena_player(world, 5.5, 5.5);
    pickups_drop(world, PICKUP_HEALTH, player->pose.position);
    for (int i = 0; i < 3; i++)
        pickups_drop(world, PICKUP_BOOSTER, player->pose.position);
    arena_run(world, 2);
    assert_int_equal(player->character.boosters, 2);
    assert_int_equal(arena_entities(world, KIND_PICKUP), 2);
    player->health = 70;
    world_step(world);
    assert_int_equal(player->health, 100);
    arena_run(world, 15 * TICK_HZ);
    assert_int_equal(arena_entities(world, KIND_PICKUP), 0);
    arena_close(world);
}

TEST(a_spot_is_refilled_some_time_after_it_is_emptied) {
    terrain *terrain = terrain_from_rows("......\n");
    LIST_PUSH(terrain->map.pickup_spots, (cell){5, 0});
    LIST_PUSH(terrain->map.spawns, (cell){0, 0});
    world *world = arena_open(MODE_DEATHMATCH, terrain, "pickup_time=2");
    entity *player = arena_player(world, 0.5, 0.5);
    arena_run(world, 30 * TICK_HZ);
    assert_int_equal(arena_entities(world, KIND_PICKUP), 1);
    player->health = 1;
    entity_place(player, arena_at(5.5, 0.5));
    arena_await(world, EVENT_PICKUP, 1);
    entity_place(player, arena_at(0.5, 0.5));
    arena_run(world, 2 * TICK_HZ - 1);
    assert_int_equal(arena_entities(world, KIND_PICKUP), 0);
    world_step(world);
    assert_int_equal(arena_entities(world, KIND_PICKUP), 1);
    arena_close(world);
}

TEST(the_dead_drop_their_orb_and_lose_their_boosters) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *player = player_with_orb(world, ORB_CRYSTAL);
    player->character.boosters = 2;
    arena_kill(world, player, player);
    assert_int_equal(arena_first(world, KIND_PICKUP)->type, ORB_CRYSTAL);
    assert_int_equal(player->body.orb.kind, ORB_NONE);
    assert_int_equal(player->character.boosters, 0);
    arena_close(world);
}

TEST(an_orb_blocks_bullets_on_the_side_that_it_was_swung_to) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *bearer = player_with_orb(world, ORB_RAPID), *behind = arena_player(world, 0.5, 12.5);
    arena_fire(world, behind, 1);
    arena_await(world, EVENT_HIT, TICK_HZ);

    bearer->character.controls.buttons = BUTTON_SWING;
    arena_run(world, world->rules.orb_lap / 2);
    bearer->character.controls = (input){.aim = DEGREES(70)};
    arena_run(world, TICK_HZ);
    arena_fire(world, behind, 1);
    arena_await(world, EVENT_BLOCK, TICK_HZ);
    arena_run(world, TICK_HZ);
    assert_int_equal(bearer->health, 80);
    arena_close(world);
}

TEST(lightning_strikes_what_is_aimed_at_and_jumps_to_those_near_it) {
    world *world = open_with_harmless_blaster();
    entity *bearer = player_with_orb(world, ORB_LIGHTNING),
           *behind = arena_player(world, 1.5, 12.5);
    entity *chained[] = {arena_player(world, 12.5, 13.5), arena_player(world, 15.5, 15.5),
                         arena_player(world, 18.5, 17.5), arena_player(world, 21.5, 19.5)};
    entity *one_too_many = arena_player(world, 24.5, 21.5);
    arena_fire(world, bearer, 2 * TICK_HZ);
    arena_run(world, 3 * TICK_HZ);
    for (int i = 0; i < COUNT_OF(chained); i++)
        assert_int_equal(chained[i]->health, 1000 - 12 * 7);
    assert_int_equal(one_too_many->health, 1000);
    assert_int_equal(behind->health, 1000);
    assert_int_equal(arena_last(world, EVENT_ZAP)->actor, chained[2]->id);
    arena_close(world);
}

TEST(the_rapid_orb_streams_for_longer_with_more_charge) {
    world *world = open_with_harmless_blaster();
    entity *bearer = player_with_orb(world, ORB_RAPID), *target = arena_player(world, 11.5, 12.5);
    arena_fire(world, bearer, 1);
    arena_run(world, TICK_HZ);
    assert_int_equal(target->health, 1000);
    arena_fire(world, bearer, TICK_HZ);
    arena_run(world, 2 * TICK_HZ);
    assert_int_equal(target->health, 1000 - 11 * 7);
    arena_fire(world, bearer, 2 * TICK_HZ);
    arena_run(world, 2 * TICK_HZ);
    assert_int_equal(target->health, 1000 - (11 + 24) * 7);
    arena_close(world);
}

TEST(the_magnetic_orb_pulls_in_and_crushes_those_in_range) {
    world *world = open_with_harmless_blaster();
    entity *bearer = player_with_orb(world, ORB_MAGNETIC), *near = arena_player(world, 9.5, 7.5),
           *far = arena_player(world, 15.5, 7.5);
    arena_fire(world, bearer, 2 * TICK_HZ);
    arena_run(world, 2 * TICK_HZ);
    assert_near(arena_distance(bearer, near), 1.1, 0.05);
    assert_true(near->health < 1000);
    assert_true(vec2_equal(far->pose.position, arena_at(15.5, 7.5)));
    arena_close(world);
}

TEST(the_crystal_orb_freezes_farther_with_more_charge) {
    world *world = open_with_harmless_blaster();
    entity *bearer = player_with_orb(world, ORB_CRYSTAL), *near = arena_player(world, 5.5, 10),
           *far = arena_player(world, 5.5, 6);
    arena_fire(world, bearer, TICK_HZ / 2);
    arena_run(world, world->rules.blaster_reload);
    assert_true(entity_is(near, STATUS_FROZEN));
    assert_false(entity_is(far, STATUS_FROZEN));
    arena_fire(world, bearer, 2 * TICK_HZ);
    far->character.controls.move.x = MOVE_FULL;
    arena_run(world, TICK_HZ);
    assert_int_equal(far->pose.position.x, FIXED(5.5));
    arena_run(world, TICK_HZ / 2);
    assert_true(far->pose.position.x > FIXED(6));
    arena_close(world);
}

TEST(each_booster_fires_a_missile_that_homes) {
    for (int boosters = 0; boosters <= BOOSTERS_MAX; boosters++) {
        world *world = arena_open(MODE_DEATHMATCH, NULL, "");
        entity *owner = arena_player(world, 5.5, 12.5), *off_aim = arena_player(world, 10.5, 5.5);
        owner->character.boosters = boosters;
        arena_fire(world, owner, 1);
        arena_run(world, TICK_HZ / 4);
        arena_fire(world, owner, 1);
        assert_int_equal(arena_entities(world, KIND_MISSILE), boosters);
        arena_run(world, 3 * TICK_HZ);
        assert_int_equal(off_aim->health, 100 - 14 * boosters);
        assert_int_equal(arena_events(world, EVENT_EXPLOSION), boosters);
        arena_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pickup_is_left_for_someone_who_needs_it),
        cmocka_unit_test(a_spot_is_refilled_some_time_after_it_is_emptied),
        cmocka_unit_test(the_dead_drop_their_orb_and_lose_their_boosters),
        cmocka_unit_test(an_orb_blocks_bullets_on_the_side_that_it_was_swung_to),
        cmocka_unit_test(lightning_strikes_what_is_aimed_at_and_jumps_to_those_near_it),
        cmocka_unit_test(the_rapid_orb_streams_for_longer_with_more_charge),
        cmocka_unit_test(the_magnetic_orb_pulls_in_and_crushes_those_in_range),
        cmocka_unit_test(the_crystal_orb_freezes_farther_with_more_charge),
        cmocka_unit_test(each_booster_fires_a_missile_that_homes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
