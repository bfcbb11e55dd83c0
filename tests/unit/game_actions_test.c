#include "tests/support/arena.h"

static const char divided[] = "...#....#.\n"
                              "...#....#.\n"
                              "...#....#.\n"
                              "........#.\n";

static int ticks_with(world *world, const entity *who, int32_t any_status) {
    int ticks = 0;
    for (; entity_is(who, any_status) && ticks < 60 * TICK_HZ; ticks++)
        world_step(world);
    return ticks;
}

static void perform(world *world, entity *actor, action_id which, const entity *target) {
    arena_order(actor, which, target);
    arena_await(world, EVENT_ACTION, 10 * TICK_HZ);
}

TEST(an_action_waits_until_the_actor_has_walked_round_the_wall) {
    world *world = arena_open(MODE_SANDBOX, terrain_from_rows(divided), "");
    entity *actor = arena_player(world, 2.5, 0.5), *target = arena_player(world, 4.5, 0.5);
    arena_order(actor, ACTION_STUN, target);
    assert_true(arena_await(world, EVENT_ACTION, 300) > TICK_HZ / 2);
    assert_true(route_cells_touch(world_map(world), cell_at(actor->pose.position), (cell){4, 0}));
    assert_false(entity_is(actor, STATUS_CHASING));
    arena_close(world);
}

TEST(the_stunned_cannot_move_fire_or_act_until_it_wears_off) {
    world *world = arena_open(MODE_SANDBOX, NULL, "");
    entity *actor = arena_player(world, 5.5, 5.5), *target = arena_player(world, 9.5, 5.5);
    perform(world, actor, ACTION_STUN, target);
    arena_order(target, ACTION_SLOW, actor);
    world_step(world);
    target->character.controls =
        (input){.move = {MOVE_FULL, 0}, .buttons = BUTTON_FIRE | BUTTON_DASH};
    arena_run(world, 99);
    assert_true(vec2_equal(target->pose.position, arena_at(9.5, 5.5)));
    assert_int_equal(world->projectile_count, 0);
    assert_false(entity_is(actor, STATUS_SLOWED));
    assert_near(100 + ticks_with(world, target, STATUS_STUNNED), 3.3 * TICK_HZ, 1);
    arena_run(world, 10);
    assert_true(target->pose.position.x > FIXED(10));
    arena_close(world);
}

TEST(the_slowed_walk_at_three_tenths_for_fourteen_seconds) {
    world *world = arena_open(MODE_SANDBOX, NULL, "");
    entity *actor = arena_player(world, 1.5, 5.5), *target = arena_player(world, 2.5, 5.5);
    perform(world, actor, ACTION_SLOW, target);
    target->character.controls.move.x = MOVE_FULL;
    assert_near(ticks_with(world, target, STATUS_SLOWED), 14 * TICK_HZ, 1);
    assert_near(arena_distance(actor, target), 1 + 14 * 6 * 0.3, 0.7);
    arena_run(world, 10);
    assert_int_equal(target->pose.velocity.x, world->rules.walk_speed);
    arena_close(world);
}

TEST(the_killed_lie_there_and_return_after_three_seconds) {
    world *world = arena_open(MODE_SANDBOX, NULL, "");
    entity *actor = arena_player(world, 5.5, 5.5), *target = arena_player(world, 9.5, 5.5);
    perform(world, actor, ACTION_KILL, target);
    assert_int_equal(arena_last(world, EVENT_KILL)->detail, CAUSE_KILL);
    assert_near(ticks_with(world, target, STATUS_DEAD), 3 * TICK_HZ, 1);
    assert_true(vec2_equal(target->pose.position, arena_at(9.5, 5.5)));
    assert_int_equal(target->health, 100);
    assert_int_equal(actor->character.score, 0);
    arena_close(world);
}

TEST(a_drain_moves_no_more_than_the_target_has) {
    world *world = arena_open(MODE_SANDBOX, NULL, "");
    entity *actor = arena_player(world, 5.5, 5.5), *target = arena_player(world, 6.5, 5.5);
    actor->health = 40;
    target->health = 35;
    perform(world, actor, ACTION_DRAIN, target);
    assert_int_equal(actor->health, 65);
    assert_int_equal(target->health, 10);
    perform(world, actor, ACTION_DRAIN, target);
    assert_int_equal(actor->health, 75);
    assert_true(entity_is(target, STATUS_DEAD));
    arena_close(world);
}

TEST(a_drain_heals_to_one_and_a_half_times_health_and_never_harms_the_actor) {
    const int before[] = {140, 400}, after[] = {150, 400};
    for (int i = 0; i < COUNT_OF(before); i++) {
        world *world = arena_open(MODE_SANDBOX, NULL, "");
        entity *actor = arena_player(world, 5.5, 5.5), *target = arena_player(world, 6.5, 5.5);
        actor->health = before[i];
        perform(world, actor, ACTION_DRAIN, target);
        assert_int_equal(actor->health, after[i]);
        arena_close(world);
    }
}

TEST(following_keeps_up_and_never_ends) {
    world *world = arena_open(MODE_SANDBOX, NULL, "");
    entity *actor = arena_player(world, 1.5, 1.5), *target = arena_player(world, 6.5, 1.5);
    arena_order(actor, ACTION_FOLLOW, target);
    const cell tour[] = {{38, 3}, {20, 22}, {2, 12}};
    for (int i = 0; i < COUNT_OF(tour); i++) {
        target->character.controls = (input){.order = ORDER_GOTO, .goal = tour[i]};
        arena_run(world, 7 * TICK_HZ);
        assert_between(arena_distance(actor, target), 0.4, 2.2);
    }
    assert_true(entity_is(actor, STATUS_CHASING));
    assert_int_equal(arena_events(world, EVENT_ACTION), 0);
    arena_close(world);
}

TEST(stopping_steering_or_walking_elsewhere_cancels_a_chase) {
    const input cancels[] = {
        {.order = ORDER_STOP}, {.move = {0, 1}}, {.order = ORDER_GOTO, .goal = {1, 9}}};
    for (int i = 0; i < COUNT_OF(cancels); i++) {
        world *world = arena_open(MODE_SANDBOX, NULL, "");
        entity *actor = arena_player(world, 1.5, 1.5), *target = arena_player(world, 12.5, 1.5);
        arena_order(actor, ACTION_KILL, target);
        arena_run(world, 20);
        assert_int_equal(actor->target, target->id);
        actor->character.controls = cancels[i];
        arena_run(world, 5 * TICK_HZ);
        assert_int_equal(actor->target, 0);
        assert_int_equal(target->health, 100);
        arena_close(world);
    }
}

static void assert_refused(world *world, entity *actor, action_id which, const entity *target,
                           refusal reason) {
    arena_order(actor, which, target);
    arena_await(world, EVENT_REFUSED, 1);
    assert_int_equal(arena_last(world, EVENT_REFUSED)->detail, reason);
    assert_false(entity_is(actor, STATUS_CHASING));
}

TEST(an_order_that_cannot_be_carried_out_says_why) {
    world *world = arena_open(MODE_TEAMS, terrain_from_rows(divided), "");
    entity *actor = arena_player(world, 0.5, 0.5), *foe = arena_player(world, 1.5, 0.5);
    entity *friend = arena_player(world, 0.5, 1.5), *sealed_off = arena_player(world, 9.5, 0.5);
    assert_refused(world, actor, ACTION_STUN, actor, REFUSAL_NO_TARGET);
    assert_refused(world, actor, ACTION_STUN, &(entity){.id = 999}, REFUSAL_NO_TARGET);
    assert_refused(world, actor, ACTION_STUN, friend, REFUSAL_NO_TARGET);
    assert_refused(world, actor, ACTION_STUN, sealed_off, REFUSAL_NO_ROUTE);
    perform(world, actor, ACTION_STUN, foe);
    assert_refused(world, actor, ACTION_STUN, foe, REFUSAL_COOLDOWN);
    arena_close(world);
}

TEST(in_a_fight_nobody_out_of_view_can_be_chased) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *actor = arena_player(world, 1.5, 1.5), *target = arena_player(world, 38.5, 1.5);
    assert_refused(world, actor, ACTION_FOLLOW, target, REFUSAL_NO_TARGET);
    arena_close(world);
}

TEST(a_chase_ends_when_the_target_leaves) {
    world *world = arena_open(MODE_SANDBOX, NULL, "");
    entity *actor = arena_player(world, 1.5, 1.5), *target = arena_player(world, 30.5, 1.5);
    arena_order(actor, ACTION_FOLLOW, target);
    arena_run(world, 10);
    roster_leave(world, target->id);
    arena_await(world, EVENT_REFUSED, 1);
    assert_false(entity_is(actor, STATUS_CHASING));
    arena_close(world);
}

TEST(overlapping_effects_revert_once_when_the_later_ends_though_the_actors_have_gone) {
    world *world = arena_open(MODE_SANDBOX, NULL, "");
    entity *first = arena_player(world, 4.5, 5.5), *second = arena_player(world, 6.5, 5.5),
           *target = arena_player(world, 5.5, 5.5);
    perform(world, first, ACTION_STUN, target);
    roster_leave(world, first->id);
    arena_run(world, 2 * TICK_HZ);
    perform(world, second, ACTION_STUN, target);
    roster_leave(world, second->id);
    assert_near(ticks_with(world, target, STATUS_STUNNED), 3.3 * TICK_HZ, 1);
    assert_int_equal(target->body.status, 0);
    arena_close(world);
}

TEST(in_a_fight_a_kill_has_a_warning_that_a_dash_or_a_hit_counters) {
    const int32_t answers[] = {0, BUTTON_DASH, BUTTON_FIRE};
    for (int i = 0; i < COUNT_OF(answers); i++) {
        world *world = arena_open(MODE_DEATHMATCH, NULL, "");
        entity *target = arena_player(world, 5.5, 5.5), *actor = arena_player(world, 6.5, 5.5);
        arena_order(actor, ACTION_KILL, target);
        arena_run(world, TICK_HZ / 3);
        assert_true(entity_is(actor, STATUS_WINDING_UP));
        target->character.controls.buttons = answers[i];
        arena_run(world, TICK_HZ);
        assert_int_equal(entity_is(target, STATUS_DEAD), answers[i] == 0);
        assert_int_equal(arena_events(world, EVENT_REFUSED), answers[i] != 0);
        assert_true(actor->character.cooldowns[ACTION_KILL] > 0);
        arena_close(world);
    }
}

TEST(whatever_happens_no_effect_is_left_behind) {
    for (uint64_t seed = 0; seed < 12; seed++) {
        rng rng = {seed};
        world *world =
            arena_open(seed % 2 ? MODE_SANDBOX : MODE_DEATHMATCH, terrain_random(&rng, 12, 9, 10),
                       "score_limit=0 charge_least=0.1");
        for (int tick = 0; tick < 20 * TICK_HZ; tick++) {
            if (world->match.players < 8)
                arena_join(world, "masher", false);
            else if (rng_percent(&rng, 1))
                roster_leave(world, world->ranking[rng_below(&rng, 8)]);
            for (int i = 0; i < world->match.players; i++) {
                entity *player = world_player(world, i);
                if (entity_is_alive(player) && player->body.orb.kind == ORB_NONE)
                    player->body.orb.kind = rng_below(&rng, ORB_KIND_COUNT);
                arena_random_input(world, player, &rng);
            }
            world_step(world);
        }
        assert_true(world->kills > 0);
        for (int i = 0; i < world->match.players; i++)
            world_player(world, i)->character.controls = (input){.order = ORDER_STOP};
        arena_run(world, 15 * TICK_HZ);
        for (int i = 0; i < world->match.players; i++)
            assert_int_equal(world_player(world, i)->body.status, 0);
        arena_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_waits_until_the_actor_has_walked_round_the_wall),
        cmocka_unit_test(the_stunned_cannot_move_fire_or_act_until_it_wears_off),
        cmocka_unit_test(the_slowed_walk_at_three_tenths_for_fourteen_seconds),
        cmocka_unit_test(the_killed_lie_there_and_return_after_three_seconds),
        cmocka_unit_test(a_drain_moves_no_more_than_the_target_has),
        cmocka_unit_test(a_drain_heals_to_one_and_a_half_times_health_and_never_harms_the_actor),
        cmocka_unit_test(following_keeps_up_and_never_ends),
        cmocka_unit_test(stopping_steering_or_walking_elsewhere_cancels_a_chase),
        cmocka_unit_test(an_order_that_cannot_be_carried_out_says_why),
        cmocka_unit_test(in_a_fight_nobody_out_of_view_can_be_chased),
        cmocka_unit_test(a_chase_ends_when_the_target_leaves),
        cmocka_unit_test(
            overlapping_effects_revert_once_when_the_later_ends_though_the_actors_have_gone),
        cmocka_unit_test(in_a_fight_a_kill_has_a_warning_that_a_dash_or_a_hit_counters),
        cmocka_unit_test(whatever_happens_no_effect_is_left_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
