/* When a server in a fleet has served the match that it was allocated for. */
#include "server/host/reports/booking.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static booking hire;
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
    hire = (booking){0};
    reason = booking_follow(&hire, sim.host);
}

static bool is_released(void) {
    reason = booking_follow(&hire, sim.host);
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
    double start = sim.wire.now;
    SIM_UNTIL(is_released());
    assert_near(sim.wire.now - start, 1, 0.1);
    assert_string_equal(reason, "the match is over");
}

TEST(delayed_spectators_see_the_results_though_the_players_have_gone) {
    sim_set("spectator_delay=10");
    allocate();
    double start = sim.wire.now;
    const sim_client *eye = sim_join_as((uplink_def){.name = "eye", .spectator = true});
    SIM_UNTIL(is_released() || ada->shown.head.match.phase == PHASE_RESULTS);
    sim_leave(ada);
    SIM_UNTIL(is_released());
    assert_string_equal(reason, "the match is over");
    assert_near(sim.wire.now - start, 13, 0.1);
    assert_int_equal(eye->shown.head.match.phase, PHASE_RESULTS);
}

TEST(spectators_alone_do_not_keep_it_for_ever) {
    sim_set("spectator_delay=10");
    allocate();
    sim_join_as((uplink_def){.name = "eye", .spectator = true});
    sim_command("pause");
    sim_leave(ada);
    SIM_UNTIL(is_released());
    assert_string_equal(reason, "nobody is playing");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(a_change_of_map_or_a_pause_does_not_end_it_and_the_results_do),
        SIM_TEST(delayed_spectators_see_the_results_though_the_players_have_gone),
        SIM_TEST(spectators_alone_do_not_keep_it_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
