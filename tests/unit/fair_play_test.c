/* No change of role or of connection leaves a player better off. */
#include "server/game/combat.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static sim_client *ada, *eve;

static void host(const char *played) {
    sim_set(played);
    sim_set("warmup_time=0");
    sim_set("spawn_shield=0");
    sim_set("enemy_damage=0");
    sim_host();
    ada = sim_join("ada");
    eve = sim_join("eve");
}

static void hurt_eve(int32_t damage) {
    damage_info hit = combat_damage(sim_character(ada), sim_character(eve), CAUSE_BLASTER, damage);
    combat_hurt(rounds_world(sim.server->rounds), sim_character(eve), &hit);
}

static void watch_and_return(void) {
    entity_id before = sim_id(eve);
    net_client_ask_role(eve->client, true);
    SIM_UNTIL(eve->drew && eve->status->spectator);
    net_client_ask_role(eve->client, false);
    SIM_UNTIL(eve->drew && sim_id(eve) && sim_id(eve) != before);
}

static void rejoin_under_another_name(void) {
    sim_leave(eve);
    eve = sim_arrive((net_client_def){.name = "angel"});
    SIM_UNTIL(eve->drew && sim_id(eve));
}

static void assert_leaving_hurt_is_a_death(void (*leave)(void)) {
    sim_set("respawn_time=2");
    host("mode=deathmatch");
    hurt_eve(98);
    sim_character(eve)->character.cooldowns[ACTION_KILL] = 10 * TICK_HZ;
    double left_at = sim.link.now;
    leave();
    SIM_UNTIL(entity_is_alive(sim_character(eve)));
    assert_near(sim.link.now - left_at, 2, 0.1);
    assert_near(sim_character(eve)->character.cooldowns[ACTION_KILL], 8 * TICK_HZ, 6);
    assert_int_equal(sim_character(ada)->character.score, 1);
    assert_int_equal(sim_count(ada, EVENT_KILL, sim_id(ada)), 1);
}

TEST(watching_while_hurt_is_a_death) {
    assert_leaving_hurt_is_a_death(watch_and_return);
    assert_int_equal(sim_character(eve)->character.deaths, 1);
}

TEST(rejoining_while_hurt_is_a_death) {
    assert_leaving_hurt_is_a_death(rejoin_under_another_name);
}

TEST(watching_unhurt_costs_only_the_wait) {
    host("mode=deathmatch");
    watch_and_return();
    assert_false(entity_is_alive(sim_character(eve)));
    assert_int_equal(sim_character(eve)->character.deaths + sim_character(ada)->character.score, 0);
}

TEST(in_the_waves_each_escape_spends_a_reserve_and_the_last_leaves_one_out) {
    sim_set("reserves=1");
    host("mode=waves");
    const match_state *match_now = &rounds_world(sim.server->rounds)->match;
    SIM_UNTIL(match_now->enemies > 0);
    for (int left = 1; left >= 0; left--) {
        sim_character(eve)->health = 2;
        (left ? watch_and_return : rejoin_under_another_name)();
        SIM_UNTIL(entity_is_alive(sim_character(eve)));
        assert_int_equal(match_now->reserves, left);
    }
    sim_character(eve)->health = 2;
    rejoin_under_another_name();
    sim_call_from("192.0.2.7");
    sim_client *second = sim_arrive((net_client_def){.name = "second window"});
    sim_run(5);
    assert_false(entity_is_alive(sim_character(eve)) || entity_is_alive(sim_character(second)));
    assert_int_equal(match_now->reserves, 0);
}

TEST(a_new_round_announces_nobody_who_was_in_the_last) {
    sim_set("bots=2");
    host("mode=deathmatch");
    sim_run(1);
    ada->events.count = eve->events.count = 0;
    sim_command("map");
    sim_run(1);
    assert_int_equal(sim_count(ada, EVENT_JOIN, 0) + sim_count(eve, EVENT_JOIN, 0), 0);
    sim_join("bob");
    sim_run(1);
    assert_int_equal(sim_count(ada, EVENT_JOIN, 0), 1);
}

TEST(leaving_during_the_wind_up_to_a_kill_is_that_kill) {
    host("mode=deathmatch");
    entity_place(sim_character(eve), sim_character(ada)->pose.position);
    net_client_steer(ada->client,
                     &(input){.order = ORDER_ACTION, .action = ACTION_KILL, .target = sim_id(eve)});
    SIM_UNTIL(entity_is(sim_character(ada), STATUS_WINDING_UP));
    watch_and_return();
    assert_int_equal(sim_character(ada)->character.score, 1);
}

TEST(in_the_waves_opening_a_window_before_closing_the_last_earns_no_life) {
    sim_set("reserves=1");
    host("mode=waves");
    const match_state *match_now = &rounds_world(sim.server->rounds)->match;
    SIM_UNTIL(match_now->enemies > 0);
    sim_leave(ada);
    int lives = 0;
    for (; lives < 10 && match_now->phase == PHASE_PLAYING; lives++) {
        sim_character(eve)->health = 2;
        sim_client *next = sim_arrive((net_client_def){.name = "eve"});
        sim_run(3);
        sim_leave(eve);
        eve = next;
        sim_run(0.1);
    }
    assert_int_equal(lives, 2 + 2); /* Two players brought a life and a reserve each. */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(watching_while_hurt_is_a_death),
        SIM_TEST(rejoining_while_hurt_is_a_death),
        SIM_TEST(watching_unhurt_costs_only_the_wait),
        SIM_TEST(in_the_waves_each_escape_spends_a_reserve_and_the_last_leaves_one_out),
        SIM_TEST(a_new_round_announces_nobody_who_was_in_the_last),
        SIM_TEST(leaving_during_the_wind_up_to_a_kill_is_that_kill),
        SIM_TEST(in_the_waves_opening_a_window_before_closing_the_last_earns_no_life),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
