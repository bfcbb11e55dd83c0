/* A run of waves, as the clients of a real server have it. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static int64_t today;

static int64_t tell_date(void) {
    return today;
}

static void host_run(void) {
    sim.link.conditions.round_trip = 0.1;
    sim.def.date = tell_date;
    sim_set("mode=waves");
    sim_set("warmup_time=0");
    sim_set("first_wave=4");
    sim_set("wave_break=60");
    sim_set("choice_time=120");
    sim_host();
}

static const own_state *own_of(const sim_client *client) {
    return &client->scene.head.own;
}

static module_set take_a_card(sim_client *client) {
    SIM_UNTIL(module_offer_count(&own_of(client)->offer) > 0);
    module_set before = own_of(client)->modules;
    net_client_steer(client->client, &(input){.module = own_of(client)->offer.cards[1]});
    SIM_UNTIL(own_of(client)->modules != before);
    return own_of(client)->modules;
}

TEST(a_choice_reaches_allies_and_spectators_who_see_late) {
    sim_set("spectator_delay=1");
    host_run();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_client *watcher = sim_join_as((net_client_def){.name = "eve", .spectator = true});
    sim_place(ada, (cell){5, 5});
    sim_place(bob, (cell){6, 5});
    module_set taken = take_a_card(ada);
    sim_run(2);
    assert_int_equal(scene_locate(&bob->scene, sim_id(ada))->state.modules, taken);
    assert_int_equal(scene_locate(&watcher->scene, sim_id(ada))->state.modules, taken);
    assert_int_equal(own_of(bob)->modules, 0);
}

TEST(leaving_and_joining_again_keeps_the_modules_and_the_offer) {
    host_run();
    sim_join("bob");
    sim_client *ada = sim_join("ada");
    module_set taken = take_a_card(ada);
    module_offer offer = own_of(ada)->offer;
    sim_leave(ada);
    sim_run(1);
    ada = sim_join("ada");
    sim_run(0.5);
    assert_int_equal(own_of(ada)->modules, taken);
    assert_memory_equal(own_of(ada)->offer.cards, offer.cards, sizeof offer.cards);
}

TEST(the_daily_seed_holds_for_every_round_until_midnight) {
    enum { DAY = 24 * 60 * 60 };
    static const int64_t dates[] = {20000 * DAY, 20001 * DAY - 1, 20001 * DAY};
    uint64_t seeds[COUNT_OF(dates)];
    sim_set("daily=yes");
    host_run();
    for (int i = 0; i < COUNT_OF(dates); i++) {
        today = dates[i];
        rounds_begin(sim.server->rounds, 0);
        seeds[i] = rounds_world(sim.server->rounds)->seed;
    }
    assert_int_equal(seeds[0], seeds[1]);
    assert_int_not_equal(seeds[1], seeds[2]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(a_choice_reaches_allies_and_spectators_who_see_late),
        SIM_TEST(leaving_and_joining_again_keeps_the_modules_and_the_offer),
        SIM_TEST(the_daily_seed_holds_for_every_round_until_midnight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
