/* What a client finds when it comes back from an outage in which the server has moved on. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

enum { SCORE = 7 };

static sim_connector adas_line;
static sim_client *ada, *bob;

static void meet(void) {
    sim.link.conditions.round_trip = 0.1;
    sim_add_hosted_map(sim_open_floor(30, 20));
    sim_add_hosted_map(sim_open_floor(12, 9));
    sim_set("admin_password=foreman");
    sim_host();
    bob = sim_join("bob");
    adas_line = sim_connector_on(&sim.link, PROTOCOL_GREETING);
    ada = sim_join_as((net_client_def){&adas_line.connector, .name = "ada", .reconnects = true});
    sim_character(ada)->character.score = SCORE;
}

static void lose_ada(void) {
    adas_line.cut = true;
    SIM_UNTIL(ada->status->stage == NET_CLIENT_RECONNECTING);
}

static void await_ada(void) {
    adas_line.cut = false;
    SIM_UNTIL(ada->drew || ada->status->stage == NET_CLIENT_CLOSED);
}

static void assert_has_score(int score) {
    assert_int_equal(ada->status->stage, NET_CLIENT_PLAYING);
    assert_int_equal(sim_character(ada)->character.score, score);
    assert_int_equal(rounds_world(sim.server->rounds)->match.players, 2);
}

TEST(after_a_change_of_map_it_starts_afresh_on_the_new_one) {
    meet();
    lose_ada();
    sim_command("map");
    await_ada();
    assert_int_equal(ada->scene.terrain->map.width, 12);
    assert_has_score(0);
}

/* The server then waits for it to load, and gives up on that instead of on its silence. */
TEST(after_a_changed_tile_it_has_the_tile_and_its_score) {
    meet();
    sim_place(ada, (cell){1, 1});
    sim_place(bob, (cell){1, 2});
    lose_ada();
    sim_command("tile wall 9 9");
    sim_run(LOADING_SECONDS + 5);
    await_ada();
    assert_true(tilemap_is_wall(&ada->scene.terrain->map, (cell){9, 9}));
    assert_has_score(SCORE);
}

TEST(the_score_outlasts_a_second_outage_that_the_server_has_not_noticed) {
    meet();
    lose_ada();
    adas_line.cut = false;
    SIM_UNTIL(ada->status->matches == 2);
    lose_ada();
    await_ada();
    assert_has_score(SCORE);
}

TEST(the_score_outlasts_an_outage_while_watching) {
    meet();
    net_client_ask_role(ada->client, true);
    SIM_UNTIL(ada->drew && !ada->scene.own);
    lose_ada();
    await_ada();
    net_client_ask_role(ada->client, false);
    SIM_UNTIL(ada->drew && ada->scene.own);
    assert_has_score(SCORE);
}

TEST(one_who_was_only_watching_is_not_fitted_in_as_a_player) {
    sim_set("max_players=1");
    sim_host();
    sim_join("bob");
    for (int returning = 0; returning <= 1; returning++) {
        transport *net = sim_connect(&sim.link, PROTOCOL_GREETING);
        message_hello hello = {.spectator = !returning, .returning = returning, .ticket = {{1}}};
        message_send(net, 0, &(message){MESSAGE_HELLO, .hello = hello});
        message_send(net, 0,
                     &(message){MESSAGE_READY,
                                .progress.first_tick = sim.server->rounds->match->first_tick});
        sim_run(0.1);
        assert_int_equal(sim.server->rounds->spectators, !returning);
    }
    assert_int_equal(sim.server->sessions->stats.refusals[DISCONNECT_FULL], 1);
}

TEST(a_new_password_keeps_out_newcomers_and_not_one_who_was_in) {
    meet();
    lose_ada();
    sim_command("set password sesame");
    const sim_client *cy = sim_arrive((net_client_def){.name = "cy"});
    sim_run(10);
    await_ada();
    assert_has_score(SCORE);
    assert_int_equal(cy->status->refusal, NET_CLIENT_NEEDS_PASSWORD);
}

TEST(a_kick_that_was_never_heard_still_holds) {
    meet();
    lose_ada();
    sim_command("kick ada");
    await_ada();
    assert_contains(ada->status->reason.text, "has kicked you");
    assert_int_equal(sim.server->rounds->players, 1);
}

TEST(so_does_a_ban) {
    meet();
    sim_say(bob, "/login foreman");
    lose_ada();
    sim_command("ban ada");
    await_ada();
    assert_contains(ada->status->reason.text, "has banned");
}

TEST(an_administrator_is_still_one_even_at_a_banned_address) {
    meet();
    sim_say(ada, "/login foreman");
    sim_say(ada, "/ban bob");
    lose_ada();
    await_ada();
    assert_contains(sim_say(ada, "/unban bob"), "unbanned");
}

TEST(a_mute_outlasts_an_outage_and_a_change_of_role) {
    meet();
    sim_command("mute ada");
    lose_ada();
    await_ada();
    assert_contains(sim_say(ada, "one"), "has muted you");
    net_client_ask_role(ada->client, true);
    assert_contains(sim_say(ada, "two"), "has muted you");
    assert_int_equal(bob->chat.count, 0);
}

TEST(those_who_ignored_each_other_still_do) {
    meet();
    sim_say(ada, "/ignore bob");
    sim_say(bob, "/ignore ada");
    lose_ada();
    await_ada();
    sim_say(bob, "from bob");
    sim_say(ada, "from ada");
    assert_string_equal(sim_last_heard(bob), "from bob");
    sim_say(bob, "from bob again");
    assert_string_equal(sim_last_heard(ada), "from ada");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(after_a_change_of_map_it_starts_afresh_on_the_new_one),
        SIM_TEST(after_a_changed_tile_it_has_the_tile_and_its_score),
        SIM_TEST(the_score_outlasts_a_second_outage_that_the_server_has_not_noticed),
        SIM_TEST(the_score_outlasts_an_outage_while_watching),
        SIM_TEST(one_who_was_only_watching_is_not_fitted_in_as_a_player),
        SIM_TEST(a_new_password_keeps_out_newcomers_and_not_one_who_was_in),
        SIM_TEST(a_kick_that_was_never_heard_still_holds),
        SIM_TEST(so_does_a_ban),
        SIM_TEST(an_administrator_is_still_one_even_at_a_banned_address),
        SIM_TEST(a_mute_outlasts_an_outage_and_a_change_of_role),
        SIM_TEST(those_who_ignored_each_other_still_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
