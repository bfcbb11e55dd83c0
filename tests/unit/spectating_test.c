/* What the server tells spectators and the dead, and what it keeps from players. */
#include "client/link/client_world.h"
#include "server/game/combat.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static void host_with(int side, const char *npcs) {
    sim_add_hosted_map(sim_open_floor(side, side));
    sim_set(npcs);
    sim_host();
}

static sim_client *watch(void) {
    return sim_join_as((net_client_def){.name = "eye", .spectator = true});
}

TEST(a_spectator_knows_roughly_where_everyone_is_and_a_player_does_not) {
    host_with(120, "npcs=0");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob"), *spectator = watch();
    sim_place(ada, (cell){5, 5});
    sim_place(bob, (cell){110, 100});
    sim_character(bob)->health = sim_rules()->health / 3;
    sim_run(1);
    assert_int_equal(spectator->scene.entities.count, 0);
    const scene_entity *far = scene_locate(&spectator->scene, sim_id(bob));
    assert_non_null(far);
    assert_true(point_distance(far->position, (point){110.5F, 100.5F}) < 0.25F);
    assert_near(far->state.health, sim_character(bob)->health, sim_rules()->health / 15.0);
    assert_null(scene_locate(&ada->scene, sim_id(bob)));
    assert_null(net_client_world(ada->client)->latest.blips);

    entity_id left = sim_id(bob);
    sim_leave(bob);
    sim_run(1);
    assert_null(scene_locate(&spectator->scene, left));
}

TEST(a_spectator_of_a_small_match_may_see_it_all_and_what_each_intends) {
    host_with(120, "npcs=0");
    sim_client *ada = sim_join("ada"), *spectator = watch();
    sim_place(ada, (cell){5, 5});
    net_client_steer(ada->client, &(input){.order = ORDER_GOTO, .goal = {30, 9}});
    net_client_widen(spectator->client, (cell){60, 60});
    sim_run(1);
    const scene_entity *seen = scene_find(&spectator->scene, sim_id(ada));
    assert_non_null(seen);
    assert_true(seen->intent.walking && cell_equal(seen->intent.goal, (cell){30, 9}));
    assert_int_equal(spectator->scene.distant.count, 0);
}

TEST(a_player_who_asks_to_see_farther_does_not) {
    host_with(120, "npcs=0");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_place(ada, (cell){5, 5});
    sim_place(bob, (cell){60, 60});
    net_client_widen(ada->client, (cell){100, 100});
    net_client_watch(ada->client, sim_id(bob), cell_centre((cell){60, 60}));
    sim_run(1);
    assert_null(scene_locate(&ada->scene, sim_id(bob)));
}

TEST(all_of_a_thousand_are_seen_in_one_small_datagram_a_snapshot) {
    host_with(256, "npcs=1000");
    sim_client *spectator = watch();
    net_client_widen(spectator->client, (cell){128, 128});
    sim_run(1.5);
    assert_int_equal(scene_total(&spectator->scene), 1000);
    assert_between(spectator->scene.entities.count, 1, 60);
    assert_between(spectator->status->download, 1, 30 * 800);
    assert_int_equal(spectator->status->snapshot_errors, 0);
    for (int i = 0; i < spectator->scene.distant.count; i++) {
        const scene_entity *far = &spectator->scene.distant.items[i];
        const entity *real = world_find(rounds_world(sim.server->rounds), far->state.id);
        assert_true(point_distance(far->position, point_of(real->pose.position)) < 10);
    }
}

static bool sees_distant_killer(bool bot) {
    host_with(120, "npcs=0");
    sim_client *victim = sim_join_as((net_client_def){.name = "ada", .bot = bot});
    sim_client *killer = sim_join("bob");
    sim_place(victim, (cell){5, 5});
    sim_place(killer, (cell){100, 100});
    combat_kill(rounds_world(sim.server->rounds), sim_character(victim),
                &(damage_info){.attacker = sim_id(killer), .cause = CAUSE_MISSILE});
    sim_run(1);
    bool seen = scene_find(&victim->scene, sim_id(killer));
    SIM_UNTIL(victim->scene.own->state.health > 0);
    sim_place(victim, (cell){5, 5});
    sim_run(0.5);
    assert_null(scene_find(&victim->scene, sim_id(killer)));
    return seen;
}

TEST(the_dead_see_their_killer_until_they_return) {
    assert_true(sees_distant_killer(false));
}

TEST(a_dead_bot_keeps_its_own_view) {
    assert_false(sees_distant_killer(true));
}

TEST(a_client_changes_role_both_ways_and_keeps_it_after_an_outage) {
    host_with(30, "npcs=0");
    sim_client *ada = sim_join_as((net_client_def){.name = "ada", .reconnects = true});
    net_client_ask_role(ada->client, true);
    SIM_UNTIL(ada->status->spectator && ada->drew);
    assert_null(ada->scene.own);

    sim.server_stalled = true;
    SIM_UNTIL(ada->status->stage == NET_CLIENT_RECONNECTING);
    sim.server_stalled = false;
    SIM_UNTIL(ada->drew);
    assert_true(ada->status->spectator);

    sim_run(10);
    net_client_ask_role(ada->client, false);
    SIM_UNTIL(!ada->status->spectator && ada->drew);
    assert_non_null(ada->scene.own);
}

TEST(a_spectator_who_joins_spawns_in_the_chassis_that_it_has_chosen_since) {
    sim_set("mode=deathmatch");
    sim_set("warmup_time=0");
    sim_host();
    sim_client *ada = sim_join_as((net_client_def){.name = "ada", .spectator = true});
    net_client_ask_role(ada->client, false);
    SIM_FOR(3) {
        net_client_steer(ada->client, &(input){.chassis = 1 + CHASSIS_SAPPER});
    }
    assert_true(entity_is_alive(sim_character(ada)));
    assert_int_equal(sim_character(ada)->body.chassis, CHASSIS_SAPPER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(a_spectator_knows_roughly_where_everyone_is_and_a_player_does_not),
        SIM_TEST(a_spectator_of_a_small_match_may_see_it_all_and_what_each_intends),
        SIM_TEST(a_player_who_asks_to_see_farther_does_not),
        SIM_TEST(all_of_a_thousand_are_seen_in_one_small_datagram_a_snapshot),
        SIM_TEST(the_dead_see_their_killer_until_they_return),
        SIM_TEST(a_dead_bot_keeps_its_own_view),
        SIM_TEST(a_client_changes_role_both_ways_and_keeps_it_after_an_outage),
        SIM_TEST(a_spectator_who_joins_spawns_in_the_chassis_that_it_has_chosen_since),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
