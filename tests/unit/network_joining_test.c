/* Joining, being refused, changing maps, pausing and talking: the real server and real clients. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static const char *refusal_of(const sim_client *client) {
    double start = sim.link.now;
    SIM_UNTIL(client->status->stage == NET_CLIENT_CLOSED);
    assert_between(sim.link.now - start, 0, 5.1);
    return client->status->reason.text;
}

static int32_t server_ticks(void) {
    return rounds_world(sim.server->rounds)->tick;
}

static bool pauses(const sim_client *client) {
    net_client_ask_pause(client->client, true);
    sim_run(0.5);
    return client->status->paused;
}

TEST(people_join_and_leave_in_mid_match) {
    sim.link.conditions.round_trip = 0.05;
    sim_set("walk_speed=9");
    sim_host();
    sim_client *ada = sim_join("ada");
    sim_run(2);
    sim_client *bob = sim_join("Bøb\x1b");
    entity_id bob_id = sim_id(bob);
    sim_place(ada, (cell){5, 5});
    sim_place(bob, (cell){9, 5});
    assert_memory_equal(bob->scene.rules, sim_rules(), sizeof(rules));
    assert_string_equal(net_client_name(ada->client, bob_id), "Bøb");
    assert_string_equal(net_client_name(bob->client, sim_id(ada)), "ada");
    assert_near(scene_find(&ada->scene, bob_id)->position.x, 9.5, 0);
    assert_int_equal(sim_count(ada, EVENT_JOIN, 0), 2);

    sim_leave(bob);
    sim_run(0.5);
    assert_null(scene_find(&ada->scene, bob_id));
    assert_int_equal(sim_count(ada, EVENT_LEAVE, 0), 1);
    assert_string_equal(net_client_name(ada->client, bob_id), "Bøb");
    assert_int_equal(ada->scene.head.match.players, 1);
}

TEST(a_full_server_says_so_but_takes_spectators_and_frees_a_slot) {
    sim.def.config.max_players = 1;
    sim_host();
    sim_client *first_watcher = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    sim_client *ada = sim_join("ada");
    assert_contains(refusal_of(sim_arrive((net_client_def){.name = "bob"})), "yard:7460 is full");
    sim_client *second_watcher = sim_join_as((net_client_def){.name = "spy", .spectator = true});
    assert_null(second_watcher->scene.own);
    assert_int_equal(first_watcher->scene.head.match.players, 1);
    sim_leave(ada);
    assert_non_null(sim_join("bob")->scene.own);
}

TEST(a_missing_password_is_told_from_a_wrong_one_and_from_other_refusals) {
    sim_set("password=sesame");
    sim.def.config.max_players = 1;
    sim_host();
    sim_join_as((net_client_def){.name = "ada", .password = "sesame"});
    const struct {
        const char *password, *words;
        net_client_refusal refusal;
    } cases[] = {{NULL, "password", NET_CLIENT_NEEDS_PASSWORD},
                 {"barley", "password", NET_CLIENT_WRONG_PASSWORD},
                 {"sesame", "is full", NET_CLIENT_FULL}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        sim_client *bob = sim_arrive(
            (net_client_def){.name = "bob", .password = cases[i].password, .reconnects = true});
        assert_contains(refusal_of(bob), cases[i].words);
        assert_int_equal(bob->status->refusal, cases[i].refusal);
    }
}

TEST(another_version_is_refused_in_plain_words) {
    sim_host();
    sim.line.greeting++;
    assert_contains(refusal_of(sim_arrive((net_client_def){.name = "ada"})), "another version");
}

TEST(an_unreachable_host_is_reported_within_seconds) {
    assert_contains(refusal_of(sim_arrive((net_client_def){.name = "ada"})),
                    "no answer from yard:7460");
}

TEST(a_server_that_accepts_and_then_says_nothing_is_given_up) {
    transport *mute = sim_listen(&sim.link);
    sim_client *ada = sim_arrive((net_client_def){.name = "ada"});
    assert_true(mute->poll(mute, 0, &(transport_event){0}));
    sim_run(11);
    assert_contains(refusal_of(ada), "stopped answering");
}

TEST(a_slow_first_frame_is_not_blamed_on_the_server) {
    sim_host();
    sim_client *ada = sim_arrive((net_client_def){.name = "ada"});
    ada->stalled = sim.server_stalled = true;
    sim_run(6);
    ada->stalled = false;
    sim_run(0.1);
    sim.server_stalled = false;
    SIM_UNTIL(ada->drew);
}

TEST(a_shutdown_is_explained) {
    sim_host();
    sim_client *ada = sim_join("ada");
    server_destroy(sim.server);
    sim.server = NULL;
    assert_contains(refusal_of(ada), "has shut down");
}

TEST(everyone_follows_each_change_of_map_on_a_bad_link) {
    sim.link.conditions = (sim_conditions){0.15, 0.02, 10, 10, 10};
    sim.def.config.mode = MODE_DEATHMATCH;
    sim_set("time_limit=3");
    sim_set("results_time=1");
    sim_set("spectator_delay=0");
    sim_add_hosted_map(sim_open_floor(30, 20));
    sim_add_hosted_map(sim_open_floor(12, 9));
    sim_host();
    sim_client *ada = sim_join("ada"),
               *spectator = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    for (int round = 1; round <= 4; round++) {
        int last_match = ada->scene.match;
        entity_id last_id = sim_id(ada);
        SIM_UNTIL(ada->scene.match != last_match);
        net_client_steer(ada->client,
                         &(input){.order = ORDER_GOTO, .goal = {3, 3}, .buttons = BUTTON_SWING});
        assert_int_equal(ada->scene.terrain->map.width, round % 2 ? 12 : 30);
        assert_true(sim_id(ada) > last_id);
        SIM_UNTIL(sim_character(ada)->character.controls.buttons == BUTTON_SWING);
        SIM_UNTIL(spectator->drew && scene_find(&spectator->scene, sim_id(ada)));
        assert_null(scene_find(&spectator->scene, last_id));
        assert_string_equal(net_client_name(spectator->client, sim_id(ada)), "ada");
    }
}

TEST(a_pause_stops_the_world_and_the_scene_and_play_resumes_exactly) {
    sim.link.conditions.round_trip = 0.08;
    sim_host();
    sim_client *ada = sim_join("ada");
    sim_join_as((net_client_def){.name = "bot", .bot = true});
    sim_place(ada, (cell){1, 1});
    ada->brain = brain_create(BRAIN_HUNTER, SKILL_HARD, 1);
    sim_run(1);
    assert_true(pauses(ada));
    int32_t tick = server_ticks();
    double time = ada->scene.time;
    point position = ada->scene.own->position;
    sim_run(20);
    assert_int_equal(server_ticks(), tick);
    assert_near(ada->scene.time, time, 0);
    assert_near(point_distance(ada->scene.own->position, position), 0, 0);

    net_client_ask_pause(ada->client, false);
    sim_run(3);
    assert_near(ada->scene.time - time, 3, 0.15);
    assert_near(server_ticks() - tick, 3 * TICK_HZ, 6);
    assert_int_equal(ada->status->corrections, 0);
}

TEST(with_two_people_playing_only_the_host_can_pause) {
    sim.def.host_token = "secret";
    sim_host();
    sim_client *ada = sim_join_as((net_client_def){.name = "ada", .host_token = "secret"});
    sim_client *bob = sim_join_as((net_client_def){.name = "bob", .host_token = "secre"});
    assert_false(pauses(bob));
    assert_true(pauses(ada));
    assert_true(bob->status->paused);
    sim_leave(ada);
    SIM_UNTIL(!bob->status->paused);
}

TEST(chat_reaches_everyone_and_team_chat_only_the_team) {
    sim.def.config.mode = MODE_TEAMS;
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    assert_int_not_equal(ada->scene.own->state.team, bob->scene.own->state.team);
    net_client_say(ada->client, "plan", true);
    net_client_say(ada->client, " \n", false);
    net_client_say(ada->client, "привет\n%s", false);
    sim_run(0.2);
    assert_int_equal(ada->chat.count, 2);
    assert_int_equal(bob->chat.count, 1);
    assert_int_equal(bob->chat.items[0].from, sim_id(ada));
    assert_string_equal(bob->chat.items[0].name, "ada");
    assert_string_equal(bob->chat.items[0].text, "привет%s");
}

TEST(a_client_is_sent_only_what_is_near_its_view) {
    sim_add_hosted_map(sim_open_floor(120, 20));
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_client *spectator = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    sim_place(ada, (cell){10, 10});
    sim_place(bob, (cell){29, 10});
    assert_non_null(scene_find(&ada->scene, sim_id(bob)));
    sim_place(bob, (cell){100, 10});
    net_client_steer(bob->client, &(input){.buttons = BUTTON_FIRE | BUTTON_DASH});
    net_client_watch(spectator->client, 0, cell_centre((cell){12, 10}));
    sim_run(0.3);
    assert_null(scene_find(&ada->scene, sim_id(bob)));
    assert_int_equal(sim_count(ada, EVENT_FIRED, 0) + sim_count(ada, EVENT_DASH, 0), 0);
    assert_true(scene_find(&spectator->scene, sim_id(ada)) &&
                !scene_find(&spectator->scene, sim_id(bob)));
    net_client_watch(spectator->client, sim_id(bob), (vec2){-1, -1});
    sim_run(0.3);
    assert_true(!scene_find(&spectator->scene, sim_id(ada)) &&
                scene_find(&spectator->scene, sim_id(bob)));
}

TEST(a_crowd_too_large_for_one_datagram_is_still_all_seen) {
    enum { CROWD = 300 };
    sim.link.conditions.round_trip = 0.05;
    sim.def.config.npcs = CROWD;
    sim_add_hosted_map(sim_open_floor(18, 12));
    sim_host();
    sim_client *ada = sim_join("ada");
    sim_run(3);
    SIM_FOR(1) assert_int_equal(ada->scene.entities.count, CROWD + 1);
    assert_between(sim.link.largest_datagram, SIM_DATAGRAM_MAX - 20, SIM_DATAGRAM_MAX);
    for (int i = 0; i < ada->scene.entities.count; i++)
        assert_string_not_equal(net_client_name(ada->client, ada->scene.entities.items[i].state.id),
                                "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(people_join_and_leave_in_mid_match),
        SIM_TEST(a_full_server_says_so_but_takes_spectators_and_frees_a_slot),
        SIM_TEST(a_missing_password_is_told_from_a_wrong_one_and_from_other_refusals),
        SIM_TEST(another_version_is_refused_in_plain_words),
        SIM_TEST(an_unreachable_host_is_reported_within_seconds),
        SIM_TEST(a_server_that_accepts_and_then_says_nothing_is_given_up),
        SIM_TEST(a_slow_first_frame_is_not_blamed_on_the_server),
        SIM_TEST(a_shutdown_is_explained),
        SIM_TEST(everyone_follows_each_change_of_map_on_a_bad_link),
        SIM_TEST(a_pause_stops_the_world_and_the_scene_and_play_resumes_exactly),
        SIM_TEST(with_two_people_playing_only_the_host_can_pause),
        SIM_TEST(chat_reaches_everyone_and_team_chat_only_the_team),
        SIM_TEST(a_client_is_sent_only_what_is_near_its_view),
        SIM_TEST(a_crowd_too_large_for_one_datagram_is_still_all_seen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
