#include "server/game/combat.h"
#include "server/game/enemy.h"
#include "server/game/modules.h"
#include "server/game/world_change.h"
#include "tests/support/arena.h"

static world *open_quiet(void) {
    return arena_open(MODE_WAVES, NULL, "wave_break=60");
}

static module_id first_card(const entity *player) {
    assert_int_equal(module_offer_count(&player->character.modules.offer), OFFER_CARDS);
    return module_offer_at(&player->character.modules.offer, 0);
}

/* Returns a digest of all that happens to a player who has these modules, and acts at random but
 * for its aim. */
static uint64_t play_with(module_set modules, uint64_t seed) {
    world *world =
        arena_open_usual(MODE_WAVES, NULL, "first_wave=6 wave_break=0.1 choice_time=0 reserves=99");
    entity *player = roster_add(world, &(player_def){.past_modules = modules});
    rng rng = {seed};
    uint64_t digest = 0;
    for (int tick = 0; tick < 40 * TICK_HZ; tick++) {
        arena_random_input(world, player, &rng);
        const entity *enemy = arena_first(world, KIND_ENEMY);
        if (enemy)
            player->character.controls.aim =
                angle_towards(player->pose.position, enemy->pose.position);
        world_step(world);
        for (int i = 0; i < world_entity_count(world); i++)
            digest = rng_mix(digest + (uint64_t)world_entity(world, i)->health +
                             (uint64_t)world_entity(world, i)->pose.position.x);
    }
    arena_close(world);
    return digest;
}

TEST(every_module_changes_a_fight) {
    enum { SEEDS = 30 };
    uint64_t usual[SEEDS] = {0};
    for (module_id module = 0; module < MODULE_COUNT; module++) {
        bool differs = false;
        for (uint64_t seed = 0; seed < SEEDS && !differs; seed++) {
            usual[seed] = usual[seed] ? usual[seed] : play_with(0, seed);
            differs = play_with(1 << module, seed) != usual[seed];
        }
        if (!differs)
            fail_msg("%s does nothing", module_names[module]);
    }
    assert_int_equal(play_with(0, 0), usual[0]);
    assert_int_equal(play_with(MODULES_ALL, 0), play_with(MODULES_ALL, 0));
}

TEST(an_offer_is_three_that_one_lacks_until_none_are_left) {
    world *world = open_quiet();
    entity *player = arena_player(world, 2.5, 2.5);
    const module_state *modules = &player->character.modules;
    modules_allow(world, 1000);
    world_step(world);
    for (int left = MODULE_COUNT; left > 0; left--) {
        module_set offered = 0;
        for (int i = 0; i < module_offer_count(&modules->offer); i++)
            offered |= 1 << module_offer_at(&modules->offer, i);
        assert_int_equal(module_set_count(offered & ~modules->owned), int_min(left, OFFER_CARDS));
        player->character.controls.module = modules->offer.cards[0];
        world_step(world);
    }
    assert_int_equal(modules->owned, MODULES_ALL);
    assert_int_equal(module_offer_count(&modules->offer), 0);
    arena_close(world);
}

TEST(nothing_is_gained_by_asking_for_more_or_for_what_is_not_on_offer) {
    world *world = open_quiet();
    entity *player = arena_player(world, 2.5, 2.5);
    modules_allow(world, 1);
    world_step(world);
    module_offer offer = player->character.modules.offer;
    for (int32_t module = MODULE_COUNT - 1; module >= 0; module--) {
        player->character.controls.module = module + 1;
        world_step(world);
    }
    assert_int_equal(arena_events(world, EVENT_MODULE), 1);
    assert_true(module_offer_has(&offer, arena_last(world, EVENT_MODULE)->detail));
    arena_close(world);
}

TEST(the_seed_alone_decides_the_offers_and_a_latecomer_catches_up) {
    module_set taken[3];
    for (int i = 0; i < 3; i++) {
        world *world = open_quiet();
        world->seed += i == 2;
        arena_player(world, 2.5, 2.5);
        modules_allow(world, 5);
        arena_run(world, 1 + 100 * i);
        entity *late = arena_player(world, 3.5, 2.5);
        for (int pick = 0; pick < 5; pick++)
            world_change_apply(
                world, &(world_change){CHANGE_MODULE, late->id, .what = (int32_t)first_card(late)});
        taken[i] = late->character.modules.owned;
        assert_int_equal(module_set_count(taken[i]), 5);
        arena_close(world);
    }
    assert_int_equal(taken[0], taken[1]);
    assert_int_not_equal(taken[0], taken[2]);
}

TEST(a_break_waits_a_while_for_a_person_who_is_playing_and_for_nobody_else) {
    enum { IDLE, PROGRAM, SLOW, QUICK };
    static const int seconds[] = {[IDLE] = 1, [PROGRAM] = 1, [SLOW] = 16, [QUICK] = 3};
    for (int kind = 0; kind < COUNT_OF(seconds); kind++) {
        world *world = arena_open(MODE_WAVES, NULL, "wave_break=1 first_wave=2 enemy_damage=0");
        entity *player = arena_join(world, "chooser", kind == PROGRAM);
        player->character.controls.move.x = kind == IDLE ? 0 : MOVE_FULL;
        int ticks = 0;
        for (; world->match.wave == 0; ticks++, world_step(world))
            if (kind == QUICK && ticks == 2 * TICK_HZ)
                player->character.controls.module = (int32_t)first_card(player) + 1;
        assert_near(ticks, seconds[kind] * TICK_HZ, 3);
        arena_run(world, 15 * TICK_HZ);
        assert_int_equal(module_set_count(player->character.modules.owned), 1);
        arena_close(world);
    }
}

TEST(one_who_does_not_choose_gets_a_module_that_needs_no_skill) {
    module_offer offer = {{1 + MODULE_NOVA, 1 + MODULE_SIEGE, 1 + MODULE_TURRET}, 0};
    assert_int_equal(module_offer_default(&offer), MODULE_TURRET);
    offer.cards[2] = 0;
    assert_int_equal(module_offer_default(&offer), MODULE_NOVA);
}

static int32_t damage_of_second_shot(module_set modules) {
    world *world = open_quiet();
    entity *player = arena_player(world, 10.5, 12.5);
    modules_install(world, player, modules);
    enemy_add_formation(world, ENEMY_BOSS, arena_at(13.5, 12.5), FIXED_ONE);
    for (int shot = 0; shot < 2; shot++)
        arena_fire(world, player, TICK_HZ / 4);
    assert_int_equal(arena_events(world, EVENT_HIT), 2);
    int32_t damage = arena_last(world, EVENT_HIT)->amount;
    arena_close(world);
    return damage;
}

TEST(modules_combine) {
    assert_int_equal(damage_of_second_shot(1 << MODULE_SHATTER), 20);
    assert_int_equal(damage_of_second_shot(1 << MODULE_FROST), 20);
    module_set both = 1 << MODULE_FROST | 1 << MODULE_SHATTER;
    assert_int_equal(damage_of_second_shot(both), 32);
    assert_int_equal(damage_of_second_shot(both | 1 << MODULE_POINT_BLANK), 44);
}

TEST(detonations_chain_and_feed_a_leech) {
    world *world = open_quiet();
    entity *player = arena_player(world, 10.5, 12.5);
    modules_install(world, player, 1 << MODULE_DETONATOR | 1 << MODULE_LEECH);
    player->health = 1;
    for (int i = 0; i < 4; i++)
        enemy_add_formation(world, ENEMY_DART, arena_at(12.5 + 1.5 * i, 12.5), FIXED_ONE);
    arena_fire(world, player, 6);
    assert_int_equal(world->match.enemies, 0);
    assert_int_equal(player->health, 100);
    arena_close(world);
}

TEST(a_barrier_and_a_failsafe_each_save_one_and_must_then_recharge) {
    world *world = open_quiet();
    entity *player = arena_player(world, 10.5, 12.5);
    modules_install(world, player, 1 << MODULE_BARRIER | 1 << MODULE_FAILSAFE);
    static const int32_t left[] = {100, 1, 0};
    for (int i = 0; i < COUNT_OF(left); i++) {
        arena_kill(world, player, player);
        assert_int_equal(player->health, left[i]);
        arena_run(world, 3 * TICK_HZ * (left[i] > 0));
    }
    arena_close(world);
}

TEST(a_module_that_changes_a_rule_follows_the_host) {
    world *world = open_quiet();
    entity *player = arena_player(world, 10.5, 12.5);
    modules_install(world, player, 1 << MODULE_PLATING);
    assert_int_equal(player->health, 150);
    world_change change = {CHANGE_RULES, .rules = world->rules};
    change.rules.health = 200;
    world_change_apply(world, &change);
    assert_int_equal(entity_whole_health(player, &world->rules), 300);
    arena_close(world);
}

TEST(a_guillotine_finishes_any_weakened_enemy_but_a_boss) {
    const enemy_type types[] = {ENEMY_HULK, ENEMY_BOSS};
    for (int i = 0; i < COUNT_OF(types); i++) {
        world *world = open_quiet();
        entity *player = arena_player(world, 5, 5);
        modules_install(world, player, 1 << MODULE_GUILLOTINE);
        entity *enemy = enemy_add_group(world, types[i], arena_at(20, 5), FIXED_ONE, 1);
        enemy->health = enemy->enemy.full_health / 3;
        combat_hurt(world, enemy, &(damage_info){player->id, .damage = 1});
        assert_int_equal(entity_is_alive(enemy), types[i] == ENEMY_BOSS);
        arena_close(world);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_module_changes_a_fight),
        cmocka_unit_test(an_offer_is_three_that_one_lacks_until_none_are_left),
        cmocka_unit_test(nothing_is_gained_by_asking_for_more_or_for_what_is_not_on_offer),
        cmocka_unit_test(the_seed_alone_decides_the_offers_and_a_latecomer_catches_up),
        cmocka_unit_test(a_break_waits_a_while_for_a_person_who_is_playing_and_for_nobody_else),
        cmocka_unit_test(one_who_does_not_choose_gets_a_module_that_needs_no_skill),
        cmocka_unit_test(modules_combine),
        cmocka_unit_test(detonations_chain_and_feed_a_leech),
        cmocka_unit_test(a_barrier_and_a_failsafe_each_save_one_and_must_then_recharge),
        cmocka_unit_test(a_module_that_changes_a_rule_follows_the_host),
        cmocka_unit_test(a_guillotine_finishes_any_weakened_enemy_but_a_boss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
