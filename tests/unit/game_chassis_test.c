/* The four chassis, and what a fight leaves behind: healing, assists and spent orbs. */
#include "server/game/combat.h"
#include "server/game/describe.h"
#include "tests/support/arena.h"

static void hurt(world *world, const entity *attacker, entity *victim, int32_t damage) {
    damage_info hit = combat_damage(attacker, victim, CAUSE_BLASTER, damage);
    combat_hurt(world, victim, &hit);
}

static int32_t lost(const world *world, const entity *victim) {
    return entity_whole_health(victim, &world->rules) - victim->health;
}

TEST(a_chosen_chassis_comes_with_the_next_life) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *ada = arena_player(world, 5, 5), *bob = arena_player(world, 15, 5);
    ada->character.controls.chassis = CHASSIS_BULWARK + 1;
    arena_run(world, 1);
    ada->character.controls = (input){0};
    arena_run(world, 100);
    assert_true(ada->body.chassis == CHASSIS_RANGER &&
                describe_own(ada).next_chassis == CHASSIS_BULWARK);
    arena_kill(world, bob, ada);
    arena_await(world, EVENT_SPAWN, 200);
    assert_int_equal(ada->body.chassis, CHASSIS_BULWARK);
    assert_true(ada->health > bob->health && lost(world, ada) == 0);
    arena_close(world);
}

static int32_t scatter_damage_from(double cells) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *bulwark = arena_robot(world, CHASSIS_BULWARK, 5, 5),
           *victim = arena_player(world, 5 + cells, 5);
    arena_fire(world, bulwark, 1);
    arena_run(world, 60);
    int32_t damage = lost(world, victim);
    arena_close(world);
    return damage;
}

TEST(a_scatter_gun_is_for_close_quarters) {
    assert_true(scatter_damage_from(1.5) >= 2 * scatter_damage_from(7));
    assert_true(scatter_damage_from(7) > 0 && scatter_damage_from(10) == 0);
}

TEST(only_a_bulwark_shoves_with_its_dash_and_once) {
    for (chassis_id chassis = 0; chassis < CHASSIS_COUNT; chassis++) {
        world *world = arena_open(MODE_DEATHMATCH, NULL, "");
        entity *dasher = arena_robot(world, chassis, 5, 5), *victim = arena_player(world, 7, 5);
        dasher->character.controls.buttons = BUTTON_DASH;
        arena_run(world, 60);
        bool shoves = chassis == CHASSIS_BULWARK;
        assert_int_equal(arena_events(world, EVENT_SHOVE), shoves);
        assert_near(victim->pose.position.x - FIXED(7), chassis_defs[chassis]->dash_shove,
                    FIXED(0.4));
        arena_close(world);
    }
}

TEST(a_lance_warns_and_then_pierces) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "");
    entity *lancer = arena_robot(world, CHASSIS_LANCER, 2, 5);
    entity *near = arena_player(world, 6, 5), *far = arena_player(world, 20.5, 5);
    arena_fire(world, lancer, 1);
    assert_true(describe_entity(world, lancer).status & STATUS_AIMING &&
                world->projectile_count == 0);
    arena_run(world, 60);
    assert_true(lost(world, near) > 0 && lost(world, far) == lost(world, near));
    assert_false(entity_is(lancer, STATUS_AIMING));
    arena_close(world);
}

TEST(a_shell_clears_a_wall_hurts_opponents_and_mends_allies) {
    world *world =
        arena_open(MODE_TEAMS, terrain_from_rows("...#......\n...#......\n...#......\n"), "");
    entity *sapper = arena_robot(world, CHASSIS_SAPPER, 0.5, 1.5);
    entity *foe = arena_player(world, 7.5, 1.5), *ally = arena_player(world, 7.5, 2.5);
    ally->health = 10;
    sapper->character.controls.range = input_range(FIXED(7));
    arena_fire(world, sapper, 1);
    arena_await(world, EVENT_BLAST, 60);
    assert_near(vec2_distance(arena_last(world, EVENT_BLAST)->position, foe->pose.position), 0,
                FIXED(0.2));
    assert_true(lost(world, foe) > 0 && ally->health > 10 && lost(world, sapper) == 0);
    arena_close(world);
}

TEST(a_charged_shell_leaves_a_flame_that_burns_for_a_while) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "health=10000");
    entity *sapper = arena_robot(world, CHASSIS_SAPPER, 5, 5), *victim = arena_player(world, 30, 5);
    sapper->character.controls = (input){.buttons = BUTTON_CHARGE, .range = input_range(FIXED(6))};
    arena_run(world, world->rules.charge_full);
    sapper->character.controls.buttons = 0;
    arena_await(world, EVENT_BLAST, 60);
    entity_place(victim, arena_at(11, 6));
    arena_run(world, 5 * TICK_HZ);
    int32_t burnt = lost(world, victim);
    assert_true(burnt > 100 && victim->last_cause == CAUSE_FLAME);
    arena_run(world, TICK_HZ);
    assert_int_equal(lost(world, victim), burnt);
    arena_close(world);
}

TEST(each_chassis_has_one_action_back_sooner) {
    rules rules = rules_default();
    for (int32_t chassis = 0; chassis < CHASSIS_COUNT; chassis++)
        for (action_id action = ACTION_STUN; action < ACTION_COUNT; action++)
            assert_int_equal(chassis_cooldown(chassis, action, &rules) <
                                 action_timing_of(action, &rules).cooldown,
                             action == chassis_defs[chassis]->best_action);
}

TEST(a_slow_reaches_across_a_pit_but_not_through_a_wall) {
    const char *const maps[] = {"..O..\n", "..#..\n"};
    for (int i = 0; i < 2; i++) {
        world *world = arena_open(MODE_DEATHMATCH, terrain_from_rows(maps[i]), "slow_reach=6");
        entity *actor = arena_player(world, 0.5, 0.5), *target = arena_player(world, 4.5, 0.5);
        arena_order(actor, ACTION_SLOW, target);
        arena_run(world, 1);
        assert_int_equal(entity_is(target, STATUS_SLOWED), i == 0);
        arena_close(world);
    }
}

TEST(a_kill_takes_only_so_much_and_heals_its_actor_only_if_it_is_fatal) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "kill_damage=55 kill_salvage=30");
    entity *actor = arena_player(world, 5.5, 5.5), *target = arena_player(world, 6.5, 5.5);
    actor->health = 20;
    action_perform(world, ACTION_KILL, actor, target);
    assert_true(target->health == 45 && actor->health == 20);
    action_perform(world, ACTION_KILL, actor, target);
    assert_true(target->health == 0 && actor->health == 50);
    arena_close(world);
}

TEST(health_returns_only_to_one_who_neither_hurts_nor_is_hurt) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "recovery_delay=2 recovery_time=5");
    entity *ada = arena_player(world, 5, 5), *bob = arena_player(world, 15, 5),
           *cy = arena_player(world, 25, 5);
    hurt(world, bob, ada, 60);
    arena_run(world, 2 * TICK_HZ);
    assert_int_equal(ada->health, 40);
    arena_run(world, TICK_HZ);
    assert_true(ada->health == 60 && entity_is(ada, STATUS_RECOVERING));
    hurt(world, ada, cy, 1);
    arena_run(world, 2 * TICK_HZ);
    assert_int_equal(ada->health, 60);
    arena_run(world, 10 * TICK_HZ);
    assert_true(ada->health == 100 && !entity_is(ada, STATUS_RECOVERING));
    arena_close(world);
}

TEST(an_assist_is_for_a_good_share_of_the_last_fight) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "health=200 recovery_delay=2");
    entity *victim = arena_player(world, 5, 5), *earlier = arena_player(world, 9, 5);
    entity *grazer = arena_player(world, 13, 5), *helper = arena_player(world, 17, 5);
    entity *stunner = arena_player(world, 21, 5), *killer = arena_player(world, 25, 5);
    hurt(world, earlier, victim, 60);
    arena_run(world, 3 * TICK_HZ);
    hurt(world, grazer, victim, 10);
    hurt(world, helper, victim, 25);
    hurt(world, helper, victim, 25);
    action_perform(world, ACTION_STUN, stunner, victim);
    killer->health = 37;
    arena_kill(world, killer, victim);
    assert_true(helper->character.assists == 1 && stunner->character.assists == 1);
    assert_int_equal(arena_events(world, EVENT_ASSIST), 2);
    assert_int_equal(arena_last(world, EVENT_KILL)->amount, 37);
    arena_close(world);
}

TEST(releases_and_blocks_use_an_orb_up) {
    world *world = arena_open(MODE_DEATHMATCH, NULL, "orb_release_cost=40 orb_block_cost=10");
    entity *owner = arena_player(world, 10, 5), *shooter = arena_player(world, 5, 5);
    owner->body.orb = (orb){.kind = ORB_RAPID, .bearing = ANGLE_HALF};
    arena_fire(world, shooter, 1);
    arena_await(world, EVENT_BLOCK, 60);
    assert_int_equal(owner->body.orb.spent, 10);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(arena_events(world, EVENT_SPENT), 0);
        arena_fire(world, owner, world->rules.charge_full + 1);
        assert_true(entity_is(owner, STATUS_RELEASING));
        arena_run(world, world->rules.orb_release + 1);
    }
    assert_true(owner->body.orb.kind == ORB_NONE && arena_events(world, EVENT_SPENT) == 1);
    arena_close(world);
}

TEST(a_lance_ends_at_the_edge_of_the_view) {
    for (int rows = 11; rows <= 13; rows += 2) {
        world *world = arena_open(MODE_DEATHMATCH, NULL, "");
        entity *lancer = arena_robot(world, CHASSIS_LANCER, 5, 2);
        const entity *below = arena_player(world, 5, 2 + rows);
        lancer->character.controls = (input){.aim = ANGLE_QUARTER, .buttons = BUTTON_AUTOFIRE};
        arena_run(world, 60);
        assert_int_equal(lost(world, below) > 0, rows < 12);
        arena_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chosen_chassis_comes_with_the_next_life),
        cmocka_unit_test(a_scatter_gun_is_for_close_quarters),
        cmocka_unit_test(only_a_bulwark_shoves_with_its_dash_and_once),
        cmocka_unit_test(a_lance_warns_and_then_pierces),
        cmocka_unit_test(a_shell_clears_a_wall_hurts_opponents_and_mends_allies),
        cmocka_unit_test(a_charged_shell_leaves_a_flame_that_burns_for_a_while),
        cmocka_unit_test(each_chassis_has_one_action_back_sooner),
        cmocka_unit_test(a_slow_reaches_across_a_pit_but_not_through_a_wall),
        cmocka_unit_test(a_kill_takes_only_so_much_and_heals_its_actor_only_if_it_is_fatal),
        cmocka_unit_test(health_returns_only_to_one_who_neither_hurts_nor_is_hurt),
        cmocka_unit_test(an_assist_is_for_a_good_share_of_the_last_fight),
        cmocka_unit_test(releases_and_blocks_use_an_orb_up),
        cmocka_unit_test(a_lance_ends_at_the_edge_of_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
