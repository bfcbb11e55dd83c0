#include "server/game/combat.h"
#include "server/game/enemy.h"
#include "server/game/enemy_defs.h"
#include "server/game/orbs.h"
#include "server/game/pieces.h"
#include "server/game/wave_plan.h"
#include "server/game/world_change.h"
#include "tests/support/arena.h"

static const char switchback[] = "..........................\n"
                                 "########################.#\n"
                                 "..........................\n"
                                 "#.########################\n"
                                 "..........................\n";

/* No wave comes of its own accord. */
static world *open_quiet(terrain *terrain) {
    return arena_open(MODE_WAVES, terrain, "wave_break=60 health=10000");
}

static void destroy_enemies(world *world, const entity *hero) {
    for (int i = 0; i < world_entity_count(world); i++)
        if (world_entity(world, i)->kind == KIND_ENEMY && !world_entity(world, i)->removed)
            arena_kill(world, hero, world_entity(world, i));
}

/* Returns how many enemies it had. */
static int clear_wave(world *world, const entity *hero) {
    int32_t wave = world->match.wave;
    int64_t before = world->kills;
    while (world->match.wave == wave && !arena_piece(world, PIECE_WAYPOINT, PIECE_LOOK_BEACON, 0)) {
        destroy_enemies(world, hero);
        world_step(world);
        assert_int_equal(world->match.phase, PHASE_PLAYING);
    }
    return (int)(world->kills - before);
}

TEST(every_enemy_finds_its_way_through_narrow_doors_and_attacks) {
    for (enemy_type type = 0; type < ENEMY_TYPE_COUNT; type++) {
        world *world = open_quiet(terrain_from_rows(switchback));
        entity *player = arena_player(world, 20.5, 4.5);
        enemy_add_formation(world, type, arena_at(10.5, 0.5), FIXED_ONE);
        arena_run(world, 50 * TICK_HZ);
        assert_true(player->health < 10000);
        for (int i = 0; i < world_entity_count(world); i++)
            assert_true(world_entity(world, i)->pose.position.y > FIXED(4));
        arena_close(world);
    }
}

TEST(a_formation_spreads_out_and_keeps_together) {
    for (enemy_type type = 0; type < ENEMY_BOSS; type++) {
        if (enemy_defs[type]->shape == SHAPE_LOOSE)
            continue;
        world *world = open_quiet(NULL);
        arena_player(world, 6.5, 12.5);
        const entity *leader = enemy_add_formation(world, type, arena_at(36.5, 12.5), FIXED_ONE);
        arena_run(world, 2 * TICK_HZ);
        const formation *group = &world->formations[leader->enemy.formation];
        assert_true(group->count >= 2);
        for (int a = 0; a < group->count; a++)
            for (int b = 0; b < a; b++)
                assert_between(arena_distance(world_find(world, group->members[a]),
                                              world_find(world, group->members[b])),
                               0.8, 6);
        arena_close(world);
    }
}

TEST(aimed_bullets_hit_one_who_stands_and_miss_one_who_steps_aside) {
    for (int steps_aside = 0; steps_aside < 2; steps_aside++) {
        world *world = open_quiet(NULL);
        entity *player = arena_player(world, 20.5, 12.5);
        enemy_add_formation(world, ENEMY_DART, arena_at(30.5, 12.5), FIXED_ONE);
        while (world->projectile_count == 0)
            world_step(world);
        destroy_enemies(world, player);
        if (steps_aside)
            player->character.controls.move = angle_vector(
                angle_of(world->projectiles[0].plan.velocity) + ANGLE_QUARTER, MOVE_FULL);
        arena_run(world, 2 * TICK_HZ);
        assert_int_equal(player->health, steps_aside ? 10000 : 9990);
        arena_close(world);
    }
}

TEST(only_the_last_of_a_formation_drops_a_pickup) {
    world *world = open_quiet(NULL);
    entity *player = arena_player(world, 2.5, 2.5);
    enemy_add_formation(world, ENEMY_GUNSHIP, arena_at(30.5, 12.5), FIXED_ONE);
    for (int left = 2; left >= 0; left--) {
        arena_kill(world, player, arena_first(world, KIND_ENEMY));
        world_step(world);
        assert_int_equal(world->match.enemies, left);
        assert_int_equal(arena_entities(world, KIND_PICKUP), left == 0);
    }
    assert_int_equal(world->match.scores[0], 90);
    arena_close(world);
}

TEST(actions_work_on_enemies_but_not_on_the_boss) {
    world *world = open_quiet(NULL);
    entity *player = arena_player(world, 10.5, 12.5);
    entity *hulk = enemy_add_formation(world, ENEMY_HULK, arena_at(14.5, 12.5), FIXED_ONE);
    entity *boss = enemy_add_formation(world, ENEMY_BOSS, arena_at(30.5, 12.5), FIXED_ONE);
    arena_order(player, ACTION_KILL, boss);
    arena_await(world, EVENT_REFUSED, 1);
    arena_order(player, ACTION_STUN, hulk);
    arena_await(world, EVENT_ACTION, TICK_HZ);
    arena_order(player, ACTION_KILL, hulk);
    arena_await(world, EVENT_EXPLOSION, TICK_HZ);
    arena_close(world);
}

TEST(each_fifth_wave_has_the_next_boss_under_its_name) {
    world *world =
        arena_open(MODE_WAVES, NULL, "wave_break=0.1 health=10000 last_wave=0 choice_time=0");
    entity *player = arena_player(world, 2.5, 2.5);
    for (int wave = 1; wave <= 21; wave++) {
        clear_wave(world, player);
        world_step(world);
        assert_int_equal(world->match.wave, wave);
        assert_int_equal(world->match.boss_phase, wave % 5 == 0);
        const entity *name = arena_piece(world, PIECE_COUNTER, PIECE_LOOK_BOSS, 0);
        assert_int_equal(name != NULL, wave % 5 == 0);
        if (!name)
            continue;
        int32_t type = world_find(world, world->boss)->type;
        assert_int_equal(type, ENEMY_BOSS + (wave / 5 - 1) % 3);
        assert_string_equal(name->piece.label, enemy_defs[type]->title);
    }
    arena_close(world);
}

TEST(the_boss_changes_its_dense_patterns_as_it_weakens) {
    world *world = arena_open(MODE_WAVES, NULL, "wave_break=0.1 health=10000 first_wave=5");
    arena_player(world, 20.5, 12.5);
    arena_await(world, EVENT_WAVE, TICK_HZ);
    entity *boss = world_find(world, world->boss);
    int kinds_seen[BOSS_PHASES] = {0};
    for (int stage = 0; stage < BOSS_PHASES; stage++) {
        boss->health = boss->enemy.full_health * (BOSS_PHASES - stage) / BOSS_PHASES - 1;
        int32_t began = world->tick;
        int densest = 0;
        for (int tick = 0; tick < 10 * TICK_HZ; tick++) {
            world_step(world);
            densest = int_max(densest, world->projectile_count);
            const volley *latest = world_volley(world, world->volley_ids.last_id);
            if (latest->owner == boss->id && latest->birth > began)
                kinds_seen[stage] |= 1 << latest->kind;
        }
        assert_int_equal(world->match.boss_phase, stage + 1);
        assert_true(densest >= 50);
        assert_int_not_equal(kinds_seen[stage], kinds_seen[(stage + 2) % BOSS_PHASES]);
    }
    arena_close(world);
}

TEST(more_players_face_more_enemies_within_the_pools) {
    static const int crews[] = {1, 4, 64};
    int most[COUNT_OF(crews)] = {0};
    for (int i = 0; i < COUNT_OF(crews); i++) {
        world *world = arena_open(MODE_WAVES, NULL, "wave_break=0.5 enemy_damage=0");
        while (world->match.players < crews[i])
            arena_join(world, "helper", false);
        arena_run(world, 4 * TICK_HZ);
        most[i] = world->match.enemies;
        arena_close(world);
    }
    assert_int_equal(most[0], 5);
    assert_true(most[1] >= 3 * most[0]);
    assert_in_range(most[2], 150, ENEMIES_MAX);
}

TEST(the_work_for_each_player_stays_level_and_grows_with_the_waves) {
    double last = 0;
    for (int32_t wave = 1; wave < 100; wave += wave % 5 == 4 ? 2 : 1) {
        wave_plan alone = wave_plan_for(wave, 1), crowd = wave_plan_for(wave, 64);
        double work = (double)alone.formations * alone.toughness;
        assert_true(work > last);
        assert_between((double)crowd.formations * crowd.toughness / 64 / work, 1, 2);
        last = work;
    }
    assert_true(wave_plan_for(WAVE_MAX, PLAYERS_MAX).toughness > 0);
}

TEST(new_kinds_lead_their_waves_until_late_and_the_seed_decides_the_rest) {
    int seen = 0, differences = 0;
    for (int32_t wave = 1; wave < 15; wave++) {
        int before = seen;
        for (int i = 0; i < 30; i++) {
            seen |= 1 << wave_plan_enemy(1, wave, i);
            differences += wave_plan_enemy(1, wave, i) != wave_plan_enemy(2, wave, i);
        }
        assert_int_equal(seen & ~before, wave % 5 ? 1 << wave_plan_enemy(1, wave, 0) : 0);
    }
    assert_true(differences > 100);
}

TEST(the_fallen_use_up_the_reserves_then_wait_for_the_wave_to_end_or_lose) {
    world *world =
        arena_open(MODE_WAVES, NULL,
                   "wave_break=0.2 reserves=1 respawn_time=0.1 downed_time=0.1 enemy_damage=0");
    entity *unlucky = arena_player(world, 2.5, 2.5), *hero = arena_player(world, 22.5, 12.5);
    arena_await(world, EVENT_WAVE, TICK_HZ);
    for (int deaths = 1; deaths <= 3; deaths++) {
        arena_kill(world, unlucky, unlucky);
        arena_run(world, TICK_HZ);
        assert_int_equal(entity_is_alive(unlucky), deaths <= 2);
    }
    clear_wave(world, hero);
    assert_true(entity_is_alive(unlucky));
    arena_kill(world, unlucky, unlucky);
    arena_kill(world, hero, hero);
    world_step(world);
    assert_int_equal(world->match.phase, PHASE_RESULTS);
    arena_close(world);
}

TEST(a_crystal_freezes_enemies_three_times_as_long_as_the_boss) {
    world *world = open_quiet(NULL);
    entity *player = arena_player(world, 10.5, 12.5);
    const entity *hulk = enemy_add_formation(world, ENEMY_HULK, arena_at(10.5, 9.5), FIXED_ONE);
    const entity *boss = enemy_add_formation(world, ENEMY_BOSS, arena_at(10.5, 16.5), FIXED_ONE);
    world_step(world);
    player->body.orb.kind = ORB_CRYSTAL;
    orbs_release(world, player, SHOT_POWER_FULL);
    int hulk_ticks = 0, boss_ticks = 0;
    for (int tick = 0; tick < 5 * TICK_HZ; tick++, world_step(world)) {
        hulk_ticks += entity_is(hulk, STATUS_FROZEN);
        boss_ticks += entity_is(boss, STATUS_FROZEN);
    }
    assert_near(boss_ticks, 1.2 * TICK_HZ, 1);
    assert_near(hulk_ticks, 3.6 * TICK_HZ, 1);
    arena_close(world);
}

TEST(a_mine_bursts_when_it_dies) {
    world *world = open_quiet(NULL);
    entity *player = arena_player(world, 2.5, 2.5);
    arena_kill(world, player,
               enemy_add_formation(world, ENEMY_MINE, arena_at(30.5, 12.5), FIXED_ONE));
    assert_int_equal(world->projectile_count, 8);
    arena_close(world);
}

TEST(the_boss_sheds_a_repair_kit_between_phases_and_earns_a_reserve_each) {
    world *world = arena_open(MODE_WAVES, NULL, "wave_break=0.1 health=10000 first_wave=5");
    entity *hero = arena_player(world, 2.5, 2.5);
    arena_player(world, 3.5, 2.5);
    arena_await(world, EVENT_WAVE, TICK_HZ);
    world_step(world);
    world_find(world, world->boss)->health /= 2;
    arena_run(world, 2);
    assert_int_equal(arena_entities(world, KIND_PICKUP), 1);
    assert_int_equal(arena_first(world, KIND_PICKUP)->type, PICKUP_HEALTH);
    assert_int_equal(world->match.reserves, 2 * 3);
    clear_wave(world, hero);
    assert_int_equal(world->match.reserves, 2 * 3 + 2);
    arena_close(world);
}

TEST(leaving_and_joining_again_earns_no_reserves) {
    world *world = open_quiet(NULL);
    arena_player(world, 2.5, 2.5);
    for (int visits = 0; visits < 3; visits++) {
        roster_leave(world, arena_player(world, 3.5, 2.5)->id);
        world_step(world);
    }
    assert_int_equal(world->match.reserves, 3);
    arena_player(world, 3.5, 2.5);
    assert_int_equal(world->match.reserves, 2 * 3);
    arena_close(world);
}

TEST(one_who_is_out_and_steps_away_is_still_out_until_the_wave_ends) {
    world *world = arena_open(MODE_WAVES, NULL, "reserves=0 health=10000");
    const entity *hero = arena_player(world, 2.5, 2.5);
    entity *fallen = arena_player(world, 3.5, 2.5);
    arena_await(world, EVENT_WAVE, 10 * TICK_HZ);
    arena_kill(world, fallen, fallen);
    roster_leave(world, fallen->id);
    fallen = arena_join(world, "somebody new", false);
    arena_run(world, TICK_HZ);
    assert_false(entity_is_alive(fallen));
    clear_wave(world, hero);
    assert_true(entity_is_alive(fallen));
    arena_close(world);
}

TEST(the_waves_wait_for_a_player) {
    world *world = arena_open(MODE_WAVES, NULL, "");
    arena_run(world, 20 * TICK_HZ);
    assert_int_equal(world->match.wave, 0);
    arena_player(world, 2.5, 2.5);
    assert_near(arena_await(world, EVENT_WAVE, 10 * TICK_HZ), 4 * TICK_HZ, 2);
    arena_close(world);
}

TEST(a_player_in_a_sealed_room_does_not_stop_the_waves_from_ending) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        terrain *terrain = terrain_from_rows("..............#..\n"
                                             "..............#..\n"
                                             "..............###\n"
                                             ".................\n");
        world *world = arena_open(MODE_WAVES, terrain, "reserves=0");
        world->rng.state = seed;
        arena_player(world, 2.5, 2.5);
        arena_player(world, 15.5, 0.5);
        arena_run(world, 120 * TICK_HZ);
        assert_int_equal(world->match.phase, PHASE_RESULTS);
        arena_close(world);
    }
}

static int32_t high_score_after_a_wave(const char *changes, const world_change *help) {
    world *world = arena_open_usual(MODE_WAVES, NULL, changes);
    const entity *hero = arena_player(world, 2.5, 2.5);
    if (help)
        world_change_apply(world, help);
    arena_await(world, EVENT_WAVE, 10 * TICK_HZ);
    arena_await(world, EVENT_SPAWN, 10 * TICK_HZ);
    arena_kill(world, hero, arena_first(world, KIND_ENEMY));
    world_step(world);
    assert_true(world->match.scores[0] > 0);
    int32_t best = world->match.high_score;
    arena_close(world);
    return best;
}

TEST(only_a_round_by_the_usual_rules_and_with_no_help_sets_a_high_score) {
    assert_true(high_score_after_a_wave("time_limit=600", NULL) > 0);
    assert_int_equal(high_score_after_a_wave("health=101", NULL), 0);
    const world_change gift = {CHANGE_PICKUP, .place = arena_at(5, 5)};
    world_change easier = {CHANGE_RULES, .rules = mode_rules(modes[MODE_WAVES])};
    easier.rules.enemy_damage = 0;
    assert_int_equal(high_score_after_a_wave("", &gift), 0);
    assert_int_equal(high_score_after_a_wave("", &easier), 0);
}

TEST(follow_revives_a_friend_and_saves_the_reserve_that_would_have_brought_it_back) {
    for (int is_helped = 0; is_helped < 2; is_helped++) {
        world *world = open_quiet(NULL);
        entity *fallen = arena_player(world, 2.5, 2.5), *friend = arena_player(world, 37.5, 20.5);
        arena_kill(world, fallen, fallen);
        assert_true(entity_is(fallen, STATUS_DOWNED));
        assert_int_equal(fallen->character.watched, fallen->id);
        if (is_helped)
            arena_order(friend, ACTION_FOLLOW, fallen);
        int ticks = arena_await(world, is_helped ? EVENT_REVIVE : EVENT_SPAWN, 11 * TICK_HZ);
        assert_true(is_helped || ticks == 10 * TICK_HZ);
        assert_true(entity_is_alive(fallen) && !entity_is(fallen, STATUS_FALLEN));
        assert_int_equal(world->match.reserves, 2 * 3 - !is_helped);
        arena_close(world);
    }
}

TEST(with_no_reserves_the_downed_watch_a_friend_and_can_be_revived_for_ever) {
    world *world = arena_open(MODE_WAVES, NULL, "wave_break=60 reserves=0");
    entity *fallen = arena_player(world, 2.5, 2.5), *friend = arena_player(world, 20.5, 2.5);
    arena_kill(world, fallen, fallen);
    arena_run(world, 40 * TICK_HZ);
    assert_int_equal(fallen->character.watched, friend->id);
    arena_order(friend, ACTION_FOLLOW, fallen);
    arena_await(world, EVENT_REVIVE, 10 * TICK_HZ);
    assert_int_equal(world->match.reserves, 0);
    arena_close(world);
}

TEST(nobody_waits_for_help_that_cannot_come) {
    world *world = open_quiet(NULL);
    entity *first = arena_player(world, 2.5, 2.5), *second = arena_player(world, 20.5, 2.5);
    arena_kill(world, first, first);
    arena_kill(world, second, second);
    arena_run(world, world->rules.respawn_time + 1);
    assert_true(entity_is_alive(first) && entity_is_alive(second));
    arena_close(world);
}

static world *win_run(bool by_bot, entity **hero) {
    world *world = arena_open(MODE_WAVES, NULL, "wave_break=0.1 first_wave=15 reserves=0");
    *hero = arena_join(world, "hero", by_bot);
    arena_await(world, EVENT_WAVE, TICK_HZ);
    while (world->boss) {
        destroy_enemies(world, *hero);
        world_step(world);
    }
    return world;
}

TEST(the_last_boss_wins_the_run_at_once_for_bots_and_after_a_decision_for_people) {
    for (int by_bot = 0; by_bot < 2; by_bot++) {
        entity *hero;
        world *world = win_run(by_bot, &hero);
        arena_run(world, 2);
        assert_int_equal(world->match.phase, by_bot ? PHASE_RESULTS : PHASE_PLAYING);
        arena_run(world, by_bot ? 0 : 15 * TICK_HZ);
        assert_string_equal(mode_winner_name(&world->mode_info, &world->match.outcome, NULL),
                            "players");
        assert_int_equal(world->match.wave, 15);
        arena_close(world);
    }
}

TEST(the_beacon_leads_to_endless_waves_in_which_the_victory_cannot_be_lost) {
    entity *hero;
    world *world = win_run(false, &hero);
    entity_place(hero, arena_piece(world, PIECE_WAYPOINT, PIECE_LOOK_BEACON, 0)->pose.position);
    assert_true(arena_await(world, EVENT_WAVE, 2 * TICK_HZ) > TICK_HZ);
    clear_wave(world, hero);
    assert_int_equal(world->match.wave, 17);
    hero->character.modules = (module_state){0};
    world->match.reserves = 0;
    arena_kill(world, hero, hero);
    world_step(world);
    assert_int_equal(world->match.outcome.kind, OUTCOME_WON);
    arena_close(world);
}

TEST(a_line_warns_of_a_charge_or_a_lance_and_holds_still_long_enough_to_leave) {
    static const enemy_type liners[] = {ENEMY_RAM, ENEMY_MARKSMAN};
    for (int i = 0; i < 2 * COUNT_OF(liners); i++) {
        world *world = open_quiet(NULL);
        entity *player = arena_player(world, 20.5, 12.5);
        entity *enemy = enemy_add_formation(world, liners[i / 2], arena_at(28.5, 12.5), FIXED_ONE);
        const formation *group = &world->formations[enemy->enemy.formation];
        while (group->count > 1)
            enemy_remove(world, world_find(world, group->members[1]));
        while (!entity_is(enemy, STATUS_AIMING))
            world_step(world);
        arena_run(world, enemy_defs[enemy->type]->specials[0].warning - TICK_HZ / 3);
        if (i % 2)
            player->character.controls.move =
                angle_vector(enemy->pose.heading + ANGLE_QUARTER, MOVE_FULL);
        arena_run(world, 3 * TICK_HZ / 2);
        assert_int_equal(player->health == 10000, i % 2);
        arena_close(world);
    }
}

TEST(a_warden_stops_bullets_from_the_front_alone) {
    for (int from_behind = 0; from_behind < 2; from_behind++) {
        world *world = open_quiet(NULL);
        entity *player = arena_player(world, 10.5, 12.5);
        entity *warden = enemy_add_formation(world, ENEMY_WARDEN, arena_at(12.5, 12.5), FIXED_ONE);
        enemy_remove(world, world_find(world, world->formations[0].members[1]));
        warden->pose.heading = from_behind ? 0 : ANGLE_HALF;
        arena_fire(world, player, 10);
        assert_int_equal(warden->health < warden->enemy.full_health, from_behind);
        assert_int_equal(arena_events(world, EVENT_BLOCK), !from_behind);
        arena_close(world);
    }
}

TEST(a_hive_breaks_into_mites_and_a_mender_repairs_others) {
    world *world = open_quiet(NULL);
    entity *player = arena_player(world, 10.5, 12.5);
    entity *hive = enemy_add_formation(world, ENEMY_HIVE, arena_at(17.5, 12.5), FIXED_ONE);
    arena_kill(world, player, world_find(world, world->formations[0].members[1]));
    assert_int_equal(world->match.enemies, 1 + enemy_defs[ENEMY_MITE]->group);
    hive->health = 1;
    enemy_add_formation(world, ENEMY_MENDER, arena_at(17.5, 12.5), FIXED_ONE);
    arena_await(world, EVENT_MEND, 5 * TICK_HZ);
    assert_true(hive->health > 1);
    arena_close(world);
}

TEST(the_overseer_cannot_be_hurt_while_the_sentinels_of_a_phase_live) {
    world *world = open_quiet(NULL);
    entity *player = arena_player(world, 10.5, 12.5);
    entity *boss = enemy_add_formation(world, ENEMY_OVERSEER, arena_at(20.5, 12.5), FIXED_ONE);
    for (int phase = 0; phase < BOSS_PHASES; phase++) {
        world_step(world);
        damage_info hit =
            combat_damage(player, boss, CAUSE_BLASTER, boss->enemy.full_health / 3 + 1);
        assert_int_equal(combat_hurt(world, boss, &hit), 0);
        while (world->formations[1].count > 0)
            arena_kill(world, player, world_find(world, world->formations[1].members[0]));
        assert_true(combat_hurt(world, boss, &hit) > 0);
    }
    assert_false(entity_is_alive(boss));
    arena_close(world);
}

TEST(the_smelter_burns_the_floor_behind_it_and_is_stunned_by_a_wall) {
    world *world = open_quiet(NULL);
    arena_player(world, 1.5, 12.5);
    const entity *boss = enemy_add_formation(world, ENEMY_SMELTER, arena_at(7.5, 12.5), FIXED_ONE);
    for (int tick = 0; !entity_is(boss, STATUS_STUNNED); tick++, world_step(world))
        assert_true(tick < 30 * TICK_HZ);
    int flames = 0;
    for (int i = 0; i < world->projectile_count; i++)
        flames += world->projectiles[i].plan.motion == MOTION_LINGERS;
    assert_true(flames > 0);
    arena_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_enemy_finds_its_way_through_narrow_doors_and_attacks),
        cmocka_unit_test(a_formation_spreads_out_and_keeps_together),
        cmocka_unit_test(aimed_bullets_hit_one_who_stands_and_miss_one_who_steps_aside),
        cmocka_unit_test(only_the_last_of_a_formation_drops_a_pickup),
        cmocka_unit_test(actions_work_on_enemies_but_not_on_the_boss),
        cmocka_unit_test(each_fifth_wave_has_the_next_boss_under_its_name),
        cmocka_unit_test(the_boss_changes_its_dense_patterns_as_it_weakens),
        cmocka_unit_test(more_players_face_more_enemies_within_the_pools),
        cmocka_unit_test(the_work_for_each_player_stays_level_and_grows_with_the_waves),
        cmocka_unit_test(new_kinds_lead_their_waves_until_late_and_the_seed_decides_the_rest),
        cmocka_unit_test(the_fallen_use_up_the_reserves_then_wait_for_the_wave_to_end_or_lose),
        cmocka_unit_test(a_crystal_freezes_enemies_three_times_as_long_as_the_boss),
        cmocka_unit_test(a_mine_bursts_when_it_dies),
        cmocka_unit_test(the_boss_sheds_a_repair_kit_between_phases_and_earns_a_reserve_each),
        cmocka_unit_test(leaving_and_joining_again_earns_no_reserves),
        cmocka_unit_test(one_who_is_out_and_steps_away_is_still_out_until_the_wave_ends),
        cmocka_unit_test(the_waves_wait_for_a_player),
        cmocka_unit_test(a_player_in_a_sealed_room_does_not_stop_the_waves_from_ending),
        cmocka_unit_test(only_a_round_by_the_usual_rules_and_with_no_help_sets_a_high_score),
        cmocka_unit_test(
            follow_revives_a_friend_and_saves_the_reserve_that_would_have_brought_it_back),
        cmocka_unit_test(with_no_reserves_the_downed_watch_a_friend_and_can_be_revived_for_ever),
        cmocka_unit_test(nobody_waits_for_help_that_cannot_come),
        cmocka_unit_test(
            the_last_boss_wins_the_run_at_once_for_bots_and_after_a_decision_for_people),
        cmocka_unit_test(the_beacon_leads_to_endless_waves_in_which_the_victory_cannot_be_lost),
        cmocka_unit_test(a_line_warns_of_a_charge_or_a_lance_and_holds_still_long_enough_to_leave),
        cmocka_unit_test(a_warden_stops_bullets_from_the_front_alone),
        cmocka_unit_test(a_hive_breaks_into_mites_and_a_mender_repairs_others),
        cmocka_unit_test(the_overseer_cannot_be_hurt_while_the_sentinels_of_a_phase_live),
        cmocka_unit_test(the_smelter_burns_the_floor_behind_it_and_is_stunned_by_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
