/* When a server in a fleet has places to offer, and when it has served its match. */
#include "server/daemon/agones/allocation.h"
#include "server/daemon/agones/reservations.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static allocation hire;
static const char *reason;
static sim_client *ada;

static void allocate(void) {
    sim_set("mode=deathmatch");
    sim_set("warmup_time=0");
    sim_set("time_limit=2");
    sim_set("results_time=1");
    sim_set("agones_idle_time=3");
    sim_host();
    ada = sim_join("ada");
    hire = (allocation){0};
    reason = allocation_follow(&hire, sim.server);
}

static bool is_released(void) {
    reason = allocation_follow(&hire, sim.server);
    return reason != NULL;
}

TEST(a_change_of_map_or_a_pause_does_not_end_it_and_the_results_do) {
    sim_set("spectator_delay=10");
    allocate();
    const char *const commands[] = {"map", "pause", "resume"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        sim_command(commands[i]);
        SIM_FOR(1) {
            assert_false(is_released());
        }
    }
    double start = sim.link.now;
    SIM_UNTIL(is_released());
    assert_near(sim.link.now - start, 1, 0.1);
    assert_string_equal(reason, "the match is over");
}

TEST(delayed_spectators_see_the_results_though_the_players_have_gone) {
    sim_set("spectator_delay=10");
    allocate();
    double start = sim.link.now;
    const sim_client *spectator = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    SIM_UNTIL(is_released() || ada->scene.head.match.phase == PHASE_RESULTS);
    sim_leave(ada);
    SIM_UNTIL(is_released());
    assert_string_equal(reason, "the match is over");
    assert_near(sim.link.now - start, 13, 0.1);
    assert_int_equal(spectator->scene.head.match.phase, PHASE_RESULTS);
}

TEST(spectators_alone_do_not_keep_it_for_ever) {
    sim_set("spectator_delay=10");
    allocate();
    sim_join_as((net_client_def){.name = "eye", .spectator = true});
    sim_command("pause");
    sim_leave(ada);
    SIM_UNTIL(is_released());
    assert_string_equal(reason, "nobody is playing");
}

static bool is_closing(void) {
    assert_false(is_released());
    return allocation_is_closing(&hire, sim.server);
}

static void allocate_for_long(const char *time_limit) {
    sim_set("mode=deathmatch");
    sim_set("warmup_time=2");
    sim_set(time_limit);
    sim_set("agones_idle_time=33");
    sim_host();
    ada = sim_join("ada");
    hire = (allocation){0};
}

TEST(no_place_is_offered_in_the_last_half_minute_or_the_results) {
    allocate_for_long("time_limit=33");
    double start = sim.link.now;
    SIM_UNTIL(is_closing());
    assert_near(sim.link.now - start, 2 + 33 - RESERVATION_SECONDS, 0.1);
    while (!is_released()) {
        assert_true(allocation_is_closing(&hire, sim.server));
        sim_run(0.1);
    }
}

TEST(an_empty_server_stops_offering_places_in_time_and_offers_them_again_once_joined) {
    allocate_for_long("time_limit=0");
    SIM_FOR(5) {
        assert_false(is_closing());
    }
    sim_leave(ada);
    double start = sim.link.now;
    SIM_UNTIL(is_closing());
    assert_near(sim.link.now - start, 33 - RESERVATION_SECONDS, 0.2);
    sim_join("bo");
    assert_false(is_closing());
}

TEST(a_place_is_reserved_until_a_player_arrives_or_its_time_is_up) {
    reservations held = {0};
    assert_int_equal(reservations_update(&held, 0, 2, 0), 2);
    assert_int_equal(reservations_update(&held, 1, 1, 10), 3);
    assert_int_equal(reservations_update(&held, 1, 0, RESERVATION_SECONDS - 1), 3);
    assert_int_equal(reservations_update(&held, 1, 0, RESERVATION_SECONDS), 2);
    assert_int_equal(reservations_update(&held, 0, 0, RESERVATION_SECONDS + 1), 1);
    assert_int_equal(reservations_update(&held, 0, 0, RESERVATION_SECONDS + 10), 0);
    assert_int_equal(reservations_update(&held, 1, 1, 100), 1); /* It came at once. */
    assert_int_equal(reservations_update(&held, 3, 0, 101), 3); /* These had no allocation. */
    free(held.deadlines.items);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(a_change_of_map_or_a_pause_does_not_end_it_and_the_results_do),
        SIM_TEST(delayed_spectators_see_the_results_though_the_players_have_gone),
        SIM_TEST(spectators_alone_do_not_keep_it_for_ever),
        SIM_TEST(no_place_is_offered_in_the_last_half_minute_or_the_results),
        SIM_TEST(an_empty_server_stops_offering_places_in_time_and_offers_them_again_once_joined),
        cmocka_unit_test(a_place_is_reserved_until_a_player_arrives_or_its_time_is_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
