/* Coming, going and changing things while the world stands still. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static sim_client *ada;

static int32_t tick(void) {
    return rounds_world(sim.server->rounds)->tick;
}

static void host(void) {
    sim.link.conditions =
        (sim_conditions){0.1, 0.02, .loss = 20, .duplicates = 10, .reordering = 10};
    sim_set("admin_password=foreman");
    sim_set("bots=2");
    sim_host();
    ada = sim_join_as((net_client_def){.name = "ada", .reconnects = true});
}

static void assert_plays_on(const sim_client *client) {
    SIM_UNTIL(client->drew && !client->status->paused && client->scene.own->state.health > 0);
    sim_place(client, (cell){3, 3});
    net_client_steer(client->client, &(input){.order = ORDER_GOTO, .goal = {4, 3}});
    SIM_UNTIL(sim_character(client)->pose.position.x == FIXED(4.5));
}

/* With no console, nothing else could end this pause. */
TEST(an_administrator_who_paused_and_left_can_join_again_and_resume) {
    host();
    sim_say(ada, "/login foreman");
    sim_say(ada, "/pause");
    int32_t paused_at = tick();
    sim_leave(ada);
    ada = sim_arrive((net_client_def){.name = "ada"});
    SIM_UNTIL(ada->drew);
    assert_true(ada->status->paused);
    assert_string_equal(net_client_name(ada->client, sim_id(ada)), "ada");
    sim_say(ada, "/login foreman");
    assert_int_equal(tick(), paused_at);
    sim_say(ada, "/resume");
    assert_plays_on(ada);
    assert_int_equal(sim_count(ada, EVENT_JOIN, 0), 1);
}

TEST(one_who_is_waited_for_sees_the_match_on_coming_back) {
    host();
    sim_character(ada)->character.score = 7;
    sim_command("pause");
    sim.line.cut = true;
    SIM_UNTIL(ada->status->stage == NET_CLIENT_RECONNECTING);
    sim.line.cut = false;
    SIM_UNTIL(ada->drew);
    assert_true(ada->status->paused);
    assert_int_equal(ada->scene.head.own.standing.score, 7);
    sim_command("resume");
    assert_plays_on(ada);
}

TEST(a_change_of_role_shows_the_past_and_then_the_present) {
    sim_set("spectator_delay=2");
    host();
    sim_run(3);
    sim_command("pause");
    net_client_ask_role(ada->client, true);
    SIM_UNTIL(ada->drew && !ada->scene.own);
    assert_int_equal(net_client_view(ada->client)->tick, tick() - 2 * TICK_HZ);
    net_client_ask_role(ada->client, false);
    SIM_UNTIL(ada->drew && ada->scene.own);
    assert_int_equal(net_client_view(ada->client)->tick, tick());
    sim_command("resume");
    assert_plays_on(ada);
}

TEST(a_pause_on_a_rounds_very_first_tick_keeps_nobody_loading) {
    host();
    sim_command("map");
    sim_command("pause");
    SIM_UNTIL(ada->drew && ada->status->matches == 2);
    sim_run(1);
    assert_true(ada->status->paused);
    assert_int_equal(tick(), sim.server->rounds->match->first_tick + 1);
}

TEST(a_lone_players_pause_outlasts_a_spectator_and_a_bot_but_not_a_second_player) {
    host();
    net_client_ask_pause(ada->client, true);
    SIM_UNTIL(ada->status->paused);
    const sim_client *spectator = sim_join_as((net_client_def){.name = "eye", .spectator = true}),
                     *bot = sim_arrive((net_client_def){.name = "bot", .bot = true});
    SIM_UNTIL(bot->drew);
    assert_true(sim.server->pause.paused && spectator->status->paused && bot->status->paused);
    net_client_ask_role(spectator->client, false);
    SIM_UNTIL(spectator->drew && spectator->scene.own);
    assert_plays_on(spectator);
    assert_plays_on(ada);
}

TEST(a_lone_players_pause_ends_when_that_player_turns_to_watching) {
    host();
    net_client_ask_pause(ada->client, true);
    SIM_UNTIL(ada->status->paused);
    net_client_ask_role(ada->client, true);
    SIM_UNTIL(ada->drew && !ada->scene.own && !ada->status->paused);
    assert_false(sim.server->pause.paused);
}

TEST(what_is_changed_in_a_pause_shows_when_it_ends) {
    host();
    sim_command("pause");
    sim_command("set health 30");
    const sim_client *bob = sim_arrive((net_client_def){.name = "bob"});
    SIM_UNTIL(bob->drew);
    sim_command("teleport bob 5 5");
    sim_command("resume");
    assert_plays_on(bob);
    assert_true(ada->scene.rules->health == 30 && bob->scene.rules->health == 30);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(an_administrator_who_paused_and_left_can_join_again_and_resume),
        SIM_TEST(one_who_is_waited_for_sees_the_match_on_coming_back),
        SIM_TEST(a_change_of_role_shows_the_past_and_then_the_present),
        SIM_TEST(a_pause_on_a_rounds_very_first_tick_keeps_nobody_loading),
        SIM_TEST(a_lone_players_pause_outlasts_a_spectator_and_a_bot_but_not_a_second_player),
        SIM_TEST(a_lone_players_pause_ends_when_that_player_turns_to_watching),
        SIM_TEST(what_is_changed_in_a_pause_shows_when_it_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
