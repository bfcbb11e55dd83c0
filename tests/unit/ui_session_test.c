/* What the window has to draw while its connection is lost. */
#include "client/ui/client_session.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static client_session joined;

static const net_client_status *update(void) {
    client_session_update(&joined, sim.link.now);
    return net_client_get_status(joined.client);
}

static void join(void) {
    sim_host();
    net_client_def def = {
        .server = &sim.line.connector, .address = "yard:7460", .name = "ada", .reconnects = true};
    joined = (client_session){.client = net_client_create(&def, sim.link.now)};
    SIM_UNTIL(update()->stage == NET_CLIENT_PLAYING);
}

TEST(an_outage_leaves_the_world_as_it_was_last_seen_until_play_goes_on) {
    join();
    sim.line.cut = true;
    SIM_UNTIL(update()->stage == NET_CLIENT_RECONNECTING);
    assert_true(joined.reconnecting && !joined.playing);
    assert_int_equal(joined.scene.terrain->map.width, 30);
    sim.line.cut = false;
    SIM_UNTIL(update()->stage == NET_CLIENT_PLAYING);
    assert_true(joined.playing && !joined.reconnecting);
    client_session_stop(&joined);
}

TEST(an_outage_in_the_same_frame_as_a_new_match_leaves_no_world_to_draw) {
    join();
    sim_command("map");
    sim_run(60); /* The window hangs, and the server gives up on it. */
    const net_client_status *after = update();
    assert_int_equal(after->matches, 2);
    assert_int_equal(after->stage, NET_CLIENT_RECONNECTING);
    assert_false(joined.reconnecting || joined.playing);
    client_session_stop(&joined);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(an_outage_leaves_the_world_as_it_was_last_seen_until_play_goes_on),
        SIM_TEST(an_outage_in_the_same_frame_as_a_new_match_leaves_no_world_to_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
