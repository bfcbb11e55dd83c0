/* What the window has to draw while its connection is lost. */
#include "client/ui/visit.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static visit stay;

static const net_client_status *update(void) {
    visit_update(&stay, sim.link.now);
    return net_client_get_status(stay.client);
}

static void join(void) {
    sim_host();
    net_client_def def = {
        .server = &sim.line.connector, .address = "yard:7460", .name = "ada", .reconnects = true};
    stay = (visit){.client = net_client_create(&def, sim.link.now)};
    SIM_UNTIL(update()->stage == NET_CLIENT_PLAYING);
}

TEST(an_outage_leaves_the_world_as_it_was_last_seen_until_play_goes_on) {
    join();
    sim.line.cut = true;
    SIM_UNTIL(update()->stage == NET_CLIENT_RECONNECTING);
    assert_true(stay.stranded && !stay.playing);
    assert_int_equal(stay.scene.terrain->map.width, 30);
    sim.line.cut = false;
    SIM_UNTIL(update()->stage == NET_CLIENT_PLAYING);
    assert_true(stay.playing && !stay.stranded);
    visit_stop(&stay);
}

TEST(an_outage_in_the_same_frame_as_a_new_match_leaves_no_world_to_draw) {
    join();
    sim_command("map");
    sim_run(60); /* The window hangs, and the server gives up on it. */
    const net_client_status *after = update();
    assert_int_equal(after->matches, 2);
    assert_int_equal(after->stage, NET_CLIENT_RECONNECTING);
    assert_false(stay.stranded || stay.playing);
    visit_stop(&stay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(an_outage_leaves_the_world_as_it_was_last_seen_until_play_goes_on),
        SIM_TEST(an_outage_in_the_same_frame_as_a_new_match_leaves_no_world_to_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
