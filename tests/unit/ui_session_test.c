/* What the window has to draw while its connection is lost. */
#include "client/ui/session/client_session.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static client_session test_session;

static const net_client_status *update(void) {
    client_session_update(&test_session, sim.link.now);
    return net_client_get_status(test_session.client);
}

static void close_server(session_server *server) {
    free(server);
}

static session_server *open_server(const session_def *def, problem *why) {
    (void)why;
    session_server *server = NEW(session_server);
    *server = (session_server){
        .close = close_server, .connector = &sim.line.connector, .address = def->address};
    return server;
}

static void join(void) {
    sim_host();
    client_session_start(&test_session, &(platform){.open_server = open_server},
                         &(session_def){.address = "yard:7460"}, "ada");
    SIM_UNTIL(update()->stage == NET_CLIENT_PLAYING);
}

TEST(an_outage_leaves_the_world_as_it_was_last_seen_until_play_goes_on) {
    join();
    sim.line.cut = true;
    SIM_UNTIL(update()->stage == NET_CLIENT_RECONNECTING);
    assert_true(test_session.reconnecting && !test_session.playing);
    assert_int_equal(test_session.scene.terrain->map.width, 30);
    sim.line.cut = false;
    SIM_UNTIL(update()->stage == NET_CLIENT_PLAYING);
    assert_true(test_session.playing && !test_session.reconnecting);
    client_session_stop(&test_session);
}

TEST(an_outage_in_the_same_frame_as_a_new_match_leaves_no_world_to_draw) {
    join();
    sim_command("map");
    sim_run(60); /* The window hangs, and the server gives up on it. */
    const net_client_status *after = update();
    assert_int_equal(after->matches, 2);
    assert_int_equal(after->stage, NET_CLIENT_RECONNECTING);
    assert_false(test_session.reconnecting || test_session.playing);
    client_session_stop(&test_session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(an_outage_leaves_the_world_as_it_was_last_seen_until_play_goes_on),
        SIM_TEST(an_outage_in_the_same_frame_as_a_new_match_leaves_no_world_to_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
