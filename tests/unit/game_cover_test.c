/* What the map does to robots: crates, barrels, pits and steam. */
#include "server/game/combat.h"
#include "server/game/cover.h"
#include "server/sync/world_index.h"
#include "tests/support/arena.h"

static cell_kind kind_at(const world *world, int x, int y) {
    return tilemap_kind(world_map(world), (cell){x, y});
}

static void shoot(world *world, entity *shooter) {
    arena_fire(world, shooter, 1);
    arena_run(world, TICK_HZ / 4);
}

static bool sees(const world *world, const entity *viewer, const entity *other) {
    world_index index = world_index_create(world);
    view view = {0};
    world_index_update_for_views(&index, world);
    world_index_view(&index, viewer, &view);
    bool seen = false;
    for (int i = 0; i < view.entities.count; i++)
        seen |= view.entities.items[i].id == other->id;
    view_free(&view);
    world_index_free(&index);
    return seen;
}

TEST(a_crate_shelters_until_it_breaks_and_comes_back_when_its_cell_is_clear) {
    world *world = arena_open(MODE_DEATHMATCH, terrain_from_rows("...c...\n"), "rebuild_time=2");
    entity *shooter = arena_player(world, 0.5, 0.5), *victim = arena_player(world, 4.5, 0.5);
    const cell_kind stages[] = {CELL_CRATE_CRACKED, CELL_CRATE_CRACKED, CELL_CRATE_BROKEN};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        shoot(world, shooter);
        assert_true(kind_at(world, 3, 0) == stages[i] && victim->health == 100);
    }
    shoot(world, shooter);
    assert_int_equal(victim->health, 80);
    entity_place(victim, arena_at(4.1, 0.5));
    arena_run(world, 5 * TICK_HZ);
    assert_int_equal(kind_at(world, 3, 0), CELL_CRATE_BROKEN);
    entity_place(victim, arena_at(5.5, 0.5));
    arena_run(world, TICK_HZ);
    assert_true(kind_at(world, 3, 0) == CELL_CRATE && world->damaged_count == 0);
    arena_close(world);
}

TEST(cover_waits_for_a_shot_that_crosses_its_cell) {
    world *world = arena_open(MODE_DEATHMATCH, terrain_from_rows("...c.....\n"), "rebuild_time=1");
    entity *shooter = arena_player(world, 0.5, 0.5);
    cover_damage(world, (cell){3, 0}, 0, TEAM_NONE, world->rules.crate_health);
    world->rules.blaster_speed = FIXED(2) / TICK_HZ;
    shoot(world, shooter);
    while (world->projectile_count > 0) {
        assert_int_equal(kind_at(world, 3, 0), CELL_CRATE_BROKEN);
        arena_run(world, 1);
    }
    assert_true(world->tick > 3 * TICK_HZ);
    arena_run(world, TICK_HZ);
    assert_int_equal(kind_at(world, 3, 0), CELL_CRATE);
    arena_close(world);
}

TEST(a_shot_from_any_side_damages_the_crate_that_stopped_it) {
    rng rng = {1};
    for (int i = 0; i < 300; i++) {
        world *world =
            arena_open(MODE_DEATHMATCH, terrain_from_rows(".....\n.....\n..c..\n.....\n.....\n"),
                       "crate_health=1");
        entity *shooter = arena_player(world, 0.5, 0.5);
        vec2 inside = {FIXED(2) + rng_range(&rng, 20, FIXED_ONE - 20),
                       FIXED(2) + rng_range(&rng, 20, FIXED_ONE - 20)};
        entity_place(shooter, vec2_add(arena_at(2.5, 2.5),
                                       angle_vector(rng_below(&rng, ANGLE_TURN), FIXED(2))));
        shooter->character.controls.aim = angle_towards(shooter->pose.position, inside);
        shoot(world, shooter);
        assert_int_equal(kind_at(world, 2, 2), CELL_CRATE_BROKEN);
        arena_close(world);
    }
}

TEST(a_shell_breaks_the_crate_that_someone_hides_behind) {
    world *world = arena_open(MODE_DEATHMATCH, terrain_from_rows(".....c..\n"), "");
    entity *sapper = arena_robot(world, CHASSIS_SAPPER, 0.5, 0.5),
           *hider = arena_player(world, 6.5, 0.5);
    sapper->character.controls.range = input_range(FIXED(5));
    arena_fire(world, sapper, 1);
    arena_await(world, EVENT_BLAST, 60);
    assert_true(kind_at(world, 5, 0) == CELL_CRATE_BROKEN && hider->health < 100);
    arena_close(world);
}

TEST(barrels_set_each_other_off_for_whoever_lit_the_first_and_walls_shelter) {
    world *world = arena_open(MODE_TEAMS, terrain_from_rows(".....b.b.b.#.b\n..........###.\n"),
                              "base_damage=0");
    entity *shooter = arena_player(world, 0.5, 0.5), *foe = arena_player(world, 10.5, 0.5);
    entity *ally = arena_player(world, 9.5, 1.5), *sheltered = arena_player(world, 12.5, 0.5);
    foe->health = 10;
    shoot(world, shooter);
    assert_int_equal(kind_at(world, 5, 0), CELL_BARREL_LIT);
    arena_run(world, 2 * TICK_HZ);
    assert_true(arena_events(world, EVENT_BLAST) == 3 && kind_at(world, 13, 0) == CELL_BARREL);
    assert_true(arena_last(world, EVENT_KILL)->detail == CAUSE_BARREL &&
                shooter->character.score == 1);
    assert_true(ally->health == 100 && sheltered->health == 100);
    arena_close(world);
}

TEST(ones_own_barrel_hurts_and_scores_nothing) {
    world *world = arena_open(MODE_DEATHMATCH, terrain_from_rows("..b\n"), "");
    entity *shooter = arena_player(world, 1.2, 0.5);
    shooter->health = 1;
    shoot(world, shooter);
    arena_await(world, EVENT_KILL, TICK_HZ);
    assert_true(shooter->character.score == 0 && shooter->character.deaths == 1);
    arena_close(world);
}

TEST(a_shove_or_a_magnet_drops_a_robot_into_a_pit_for_whoever_did_it) {
    for (int pulls = 0; pulls < 2; pulls++) {
        world *world =
            arena_open(MODE_DEATHMATCH, terrain_from_rows(pulls ? "..OOOO..\n" : "....OOOO\n"), "");
        entity *attacker = arena_robot(world, CHASSIS_BULWARK, 0.5, 0.5);
        entity *victim = arena_player(world, pulls ? 6.5 : 3.2, 0.5);
        victim->body.orb = (orb){.kind = ORB_RAPID, .bearing = ANGLE_QUARTER};
        attacker->character.controls.buttons = pulls ? BUTTON_CHARGE : BUTTON_DASH;
        if (pulls) {
            attacker->body.orb.kind = ORB_MAGNETIC;
            arena_run(world, world->rules.charge_full);
            attacker->character.controls = (input){.aim = ANGLE_HALF};
        }
        arena_await(world, EVENT_KILL, TICK_HZ);
        assert_true(arena_last(world, EVENT_KILL)->detail == CAUSE_PIT &&
                    attacker->character.score == 1);
        assert_int_equal(arena_entities(world, KIND_PICKUP), 0);
        arena_close(world);
    }
}

TEST(a_fall_is_credited_only_to_an_attacker_of_the_present_fight) {
    for (int waits = 0; waits < 2; waits++) {
        world *world =
            arena_open(MODE_DEATHMATCH, terrain_from_rows("...OOOOOO\n"), "recovery_delay=2");
        entity *attacker = arena_player(world, 0.5, 0.5), *jumper = arena_player(world, 2.5, 0.5);
        shoot(world, attacker);
        arena_run(world, waits * 3 * TICK_HZ);
        body_shove(&jumper->body, 0, FIXED(3));
        arena_await(world, EVENT_KILL, TICK_HZ);
        assert_int_equal(attacker->character.score, !waits);
        arena_close(world);
    }
}

TEST(in_the_sandbox_the_fallen_get_up_on_the_floor) {
    world *world = arena_open(MODE_SANDBOX, terrain_from_rows("...OOOOOO\n"), "");
    entity *jumper = arena_player(world, 2.5, 0.5);
    body_shove(&jumper->body, 0, FIXED(3));
    arena_run(world, 10 * TICK_HZ);
    assert_true(arena_events(world, EVENT_KILL) == 1 && entity_is_alive(jumper));
    arena_close(world);
}

TEST(steam_hides_from_opponents_until_one_fires_or_they_come_close) {
    world *world = arena_open(MODE_TEAMS, terrain_from_rows("~...........\n"),
                              "steam_range=2 reveal_time=1 base_damage=0");
    entity *hider = arena_player(world, 0.5, 0.5), *foe = arena_player(world, 8.5, 0.5);
    entity *ally = arena_player(world, 1.5, 0.5);
    assert_true(!sees(world, foe, hider) && sees(world, ally, hider) && sees(world, hider, foe));
    arena_order(foe, ACTION_FOLLOW, hider);
    arena_run(world, 1);
    assert_int_equal(arena_last(world, EVENT_REFUSED)->detail, REFUSAL_NO_TARGET);

    hider->character.controls.aim = ANGLE_HALF;
    shoot(world, hider);
    assert_true(sees(world, foe, hider));
    arena_run(world, TICK_HZ);
    assert_false(sees(world, foe, hider));
    entity_place(foe, arena_at(2.4, 0.5));
    arena_run(world, 2);
    assert_true(sees(world, foe, hider));
    arena_close(world);
}

TEST(one_who_stops_a_shot_in_steam_is_seen_although_unhurt) {
    world *world =
        arena_open(MODE_TEAMS, terrain_from_rows("....~\n"), "steam_range=1 base_damage=0");
    entity *hider = arena_player(world, 4.5, 0.5), *foe = arena_player(world, 0.5, 0.5);
    assert_false(sees(world, foe, hider));
    int32_t health = hider->health;
    combat_hurt(world, hider, &(damage_info){.attacker = foe->id, .volley = 1, .blocked = true});
    arena_run(world, 2);
    assert_true(sees(world, foe, hider) && hider->health == health);
    arena_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crate_shelters_until_it_breaks_and_comes_back_when_its_cell_is_clear),
        cmocka_unit_test(cover_waits_for_a_shot_that_crosses_its_cell),
        cmocka_unit_test(a_shot_from_any_side_damages_the_crate_that_stopped_it),
        cmocka_unit_test(a_shell_breaks_the_crate_that_someone_hides_behind),
        cmocka_unit_test(barrels_set_each_other_off_for_whoever_lit_the_first_and_walls_shelter),
        cmocka_unit_test(ones_own_barrel_hurts_and_scores_nothing),
        cmocka_unit_test(a_shove_or_a_magnet_drops_a_robot_into_a_pit_for_whoever_did_it),
        cmocka_unit_test(a_fall_is_credited_only_to_an_attacker_of_the_present_fight),
        cmocka_unit_test(in_the_sandbox_the_fallen_get_up_on_the_floor),
        cmocka_unit_test(steam_hides_from_opponents_until_one_fires_or_they_come_close),
        cmocka_unit_test(one_who_stops_a_shot_in_steam_is_seen_although_unhurt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
