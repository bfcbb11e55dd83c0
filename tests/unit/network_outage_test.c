/* Losing the connection and getting it back: the real server and real clients. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

enum { SCORE = 7, DEATHS = 3 };

static sim_connector adas_line;
static sim_client *ada, *bob;

static void call_ada(void) {
    adas_line = sim_connector_on(&sim.link, PROTOCOL_GREETING);
    ada = sim_arrive((net_client_def){&adas_line.connector, .name = "ada",
                                      .password = sim.def.config.password, .reconnects = true});
}

/* Ada has something to lose, and a line of her own. */
static void meet(void) {
    sim.link.conditions =
        (sim_conditions){0.150, 0.020, .loss = 10, .duplicates = 10, .reordering = 10};
    sim.def.config.mode = MODE_TEAMS;
    sim_set("password=sesame");
    sim_set("time_limit=0");
    sim_host();
    bob = sim_join_as((net_client_def){.name = "bob", .password = "sesame"});
    call_ada();
    SIM_UNTIL(ada->drew && ada->scene.head.match.phase == PHASE_PLAYING);
    sim_character(ada)->character.score = SCORE;
    sim_character(ada)->character.deaths = DEATHS;
    sim.line.calls--; /* Each one's first call was only asked for the password. */
    adas_line.calls--;
}

static void cut_for(double seconds) {
    adas_line.cut = true;
    sim_run(seconds);
    adas_line.cut = false;
}

static void assert_plays_on_with_her_score(void) {
    SIM_UNTIL(ada->drew && ada->status->silence < 0.1);
    sim_run(2);
    const standing *self = &ada->scene.head.own.standing;
    assert_int_equal(self->score, SCORE);
    assert_int_equal(self->deaths, DEATHS);
    assert_int_not_equal(self->team, bob->scene.head.own.standing.team);
    sim_place(ada, (cell){3, 3});
    net_client_steer(ada->client, &(input){.order = ORDER_GOTO, .goal = {6, 3}});
    SIM_UNTIL(sim_character(ada)->pose.position.x == FIXED(6.5));
}

TEST(after_three_seconds_play_goes_on_over_the_same_connection) {
    meet();
    entity_id id = sim_id(ada);
    cut_for(3);
    assert_int_equal(ada->status->stage, NET_CLIENT_PLAYING);
    assert_between(ada->status->silence, 2.9, 3.2);
    assert_plays_on_with_her_score();
    assert_int_equal(sim_id(ada), id);
    assert_int_equal(adas_line.calls, 1);
}

/* The server notices after 10 s, so the first of these ends before it has. */
TEST(after_a_longer_outage_the_client_says_so_and_gets_its_score_back) {
    meet();
    const double outages[] = {6, 20, 55};
    for (int i = 0; i < COUNT_OF(outages); i++) {
        cut_for(outages[i]);
        assert_int_equal(ada->status->stage, NET_CLIENT_RECONNECTING);
        assert_near(ada->status->reconnect_time_left, RECONNECT_SECONDS + 5 - outages[i], 0.3);
        double mended = sim.link.now;
        SIM_UNTIL(ada->drew);
        assert_between(sim.link.now - mended, 0, 3);
        assert_plays_on_with_her_score();
        assert_int_equal(bob->scene.head.match.players, 2);
    }
}

TEST(a_place_that_was_taken_meanwhile_is_still_given_back) {
    sim.def.config.max_players = 2;
    meet();
    adas_line.cut = true;
    sim_run(15);
    sim_join_as((net_client_def){.name = "cy", .password = "sesame"});
    adas_line.cut = false;
    assert_plays_on_with_her_score();
}

TEST(the_score_outlasts_a_second_outage_on_the_way_back_in) {
    meet();
    cut_for(12);
    SIM_UNTIL(ada->status->matches == 2);
    cut_for(35);
    assert_plays_on_with_her_score();
}

TEST(after_a_minute_of_calling_it_gives_up_and_says_why) {
    meet();
    cut_for(5 + RECONNECT_SECONDS - 0.5);
    assert_int_equal(ada->status->stage, NET_CLIENT_RECONNECTING);
    cut_for(1);
    assert_int_equal(ada->status->stage, NET_CLIENT_CLOSED);
    assert_contains(
        ada->status->reason.text,
        file_path_of("%s at yard:7460 stopped answering", ada->status->server_name).text);
    assert_between(adas_line.calls, 10, 20);
}

TEST(one_that_does_not_reconnect_closes_and_says_why) {
    meet();
    sim.line.cut = true;
    sim_run(10.1);
    assert_int_equal(bob->status->stage, NET_CLIENT_CLOSED);
    assert_contains(bob->status->reason.text, "yard:7460 stopped answering");
    assert_int_equal(sim.line.calls, 1);
}

TEST(a_shutdown_is_no_reason_to_call_again) {
    meet();
    server_destroy(sim.server);
    sim.server = NULL;
    sim_run(2);
    assert_int_equal(ada->status->stage, NET_CLIENT_CLOSED);
    assert_int_equal(adas_line.calls, 1);
}

TEST(neither_a_pause_nor_the_clients_own_stall_is_taken_for_an_outage) {
    meet();
    sim_leave(bob);
    ada->stalled = true;
    sim_run(7);
    ada->stalled = false;
    net_client_ask_pause(ada->client, true);
    sim_run(30);
    assert_true(ada->status->paused);
    assert_int_equal(adas_line.calls, 1);
}

TEST(a_server_that_froze_is_rejoined_with_the_score) {
    meet();
    sim.server_stalled = true;
    sim_run(8);
    sim.server_stalled = false;
    assert_plays_on_with_her_score();
    assert_int_equal(bob->scene.head.match.players, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(after_three_seconds_play_goes_on_over_the_same_connection),
        SIM_TEST(after_a_longer_outage_the_client_says_so_and_gets_its_score_back),
        SIM_TEST(a_place_that_was_taken_meanwhile_is_still_given_back),
        SIM_TEST(the_score_outlasts_a_second_outage_on_the_way_back_in),
        SIM_TEST(after_a_minute_of_calling_it_gives_up_and_says_why),
        SIM_TEST(one_that_does_not_reconnect_closes_and_says_why),
        SIM_TEST(a_shutdown_is_no_reason_to_call_again),
        SIM_TEST(neither_a_pause_nor_the_clients_own_stall_is_taken_for_an_outage),
        SIM_TEST(a_server_that_froze_is_rejoined_with_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
