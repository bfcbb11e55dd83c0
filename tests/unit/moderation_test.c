/* How a host keeps order: allowances, votes, kicks, bans, mutes, logins and names. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static sim_client *arrive_from(const char *address, const char *name, const char *password) {
    sim_call_from(address);
    sim_client *client = sim_arrive((net_client_def){.name = name, .password = password});
    SIM_UNTIL(client->drew || client->status->stage == NET_CLIENT_CLOSED);
    return client;
}

static sim_client *join_from(const char *address, const char *name) {
    sim_client *client = arrive_from(address, name, NULL);
    assert_int_equal(client->status->stage, NET_CLIENT_PLAYING);
    return client;
}

static const char *why_refused(const char *address, const char *name) {
    const sim_client *client = arrive_from(address, name, NULL);
    assert_int_equal(client->status->stage, NET_CLIENT_CLOSED);
    return client->status->reason.text;
}

static sim_client *host_with_administrator(void) {
    sim_set("admin_password=foreman");
    sim_host();
    sim_client *admin = join_from("192.0.2.100", "boss");
    assert_contains(sim_say(admin, "/login foreman"), "You are an administrator");
    return admin;
}

static void add_two_maps(void) {
    sim_add_hosted_map(sim_open_floor(20, 20));
    sim_add_hosted_map(sim_open_floor(21, 20));
}

TEST(nobodys_commands_or_chat_use_up_what_another_may_say) {
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    for (int i = 0; i < 16; i++)
        sim_join_as((net_client_def){.name = "eye", .spectator = true});
    for (int line = 0; line < 20; line++) {
        for (int i = 2; i < sim.client_count; i++)
            net_client_say(sim.clients[i].client, i % 2 ? "/x" : "spam", false);
        sim_run(0.01);
        sim_say(ada, "honest");
    }
    int heard = 0;
    for (int i = 0; i < bob->chat.count; i++)
        heard += strcmp(bob->chat.items[i].text, "honest") == 0;
    assert_int_equal(heard, 20);
}

TEST(every_vote_of_a_full_server_counts) {
    add_two_maps();
    sim_host();
    for (int i = 0; i < 64; i++)
        sim_arrive((net_client_def){.name = "voter"});
    sim_run(1);
    for (int i = 0; i < 64; i++)
        net_client_say(sim.clients[i].client, "/vote map2", false);
    sim_run(1);
    assert_string_equal(sim_say(sim.clients, "/vote"), "/vote map2:sandbox (64 so far)");
}

TEST(friends_at_one_address_have_a_vote_each) {
    add_two_maps();
    sim_host();
    join_from("192.0.2.1", "ada");
    sim_client *bob = join_from("192.0.2.66", "bob"), *cy = join_from("192.0.2.66", "cy");
    sim_run(10);
    assert_contains(sim_say(bob, "/vote map1"), "1 of the 2 that");
    assert_int_equal(sim.server->rounds->stats.begun, 1);
    sim_say(cy, "/vote map1");
    assert_int_equal(sim.server->rounds->stats.begun, 2);
}

TEST(a_round_that_a_vote_began_is_not_cut_short_for_three_minutes) {
    add_two_maps();
    sim_host();
    sim_client *voters[] = {sim_join("ada"), sim_join("bob")};
    for (int second = 0; second < 200; second += 10) {
        sim_say(voters[0], "/vote map1");
        sim_say(voters[1], "/vote map1");
        sim_run(8);
        assert_int_equal(sim.server->rounds->stats.begun, second < 180 ? 2 : 3);
    }
}

TEST(one_who_keeps_guessing_locks_out_nobody_behind_the_same_router) {
    sim_set("password=sesame");
    sim_host();
    for (int i = 0; i < 8; i++)
        arrive_from("192.0.2.1", "eve", file_path_of("guess %d", i).text);
    for (int i = 0; i < 20; i++)
        sim_arrive((net_client_def){.name = "eve", .password = file_path_of("more %d", i).text});
    sim_run(0.1);
    assert_int_equal(arrive_from("192.0.2.1", "ada", "sesame")->status->stage, NET_CLIENT_PLAYING);
}

TEST(a_room_behind_one_router_can_fill_a_server_but_not_keep_others_out) {
    sim_set("max_players=40");
    sim_set("max_per_address=");
    sim_host();
    sim_client *latest = NULL;
    for (int i = 0; i < 40; i++)
        latest = join_from("192.0.2.1", "pupil");
    assert_contains(why_refused("192.0.2.1", "pupil"), "is full");
    join_from("192.0.2.2", "ada");
    assert_contains(latest->status->reason.text, "gave your place");
    for (int i = 0; i < 7; i++)
        join_from("192.0.2.2", "friend");
    assert_contains(why_refused("192.0.2.3", "late"), "is full");
}

TEST(a_kick_keeps_its_address_out_for_a_minute_under_any_name) {
    sim_client *admin = host_with_administrator();
    sim_client *eve = join_from("192.0.2.66", "eve"), *sibling = join_from("192.0.2.66", "bob");
    sim_say(admin, "/kick eve");
    assert_contains(eve->status->reason.text, "come back in 60 seconds");
    assert_contains(why_refused("192.0.2.66", "not eve"), "has kicked you");
    assert_int_equal(sibling->status->stage, NET_CLIENT_PLAYING);
    join_from("192.0.2.1", "eve");
    sim_run(KICK_SECONDS);
    join_from("192.0.2.66", "eve");
}

TEST(one_who_has_left_can_be_banned_for_a_time_and_is_told_why) {
    sim_client *admin = host_with_administrator();
    sim_client *bystander = join_from("192.0.2.1", "Big Eve the second");
    sim_leave(join_from("192.0.2.66", "Big Eve"));
    sim_run(1);
    assert_contains(sim_say(admin, "/ban Big Eve spamming"), "A reason follows a time");
    assert_string_equal(sim_say(admin, "/ban big eve 90s too much spam"),
                        "banned 192.0.2.66 for 90 seconds: too much spam");
    assert_contains(why_refused("192.0.2.66", "other"), "seconds: too much spam");
    assert_int_equal(bystander->status->stage, NET_CLIENT_PLAYING);
    sim_run(90);
    join_from("192.0.2.66", "other");
    assert_string_equal(sim_say(admin, "/bans"), "0 banned");
}

TEST(no_name_turns_a_ban_or_a_kick_on_someone_else) {
    sim_client *admin = host_with_administrator();
    sim_client *ada = join_from("192.0.2.1", "ada");
    const char *decoys[] = {"192.0.2.1", "#2", "ada 1h"};
    for (int i = 0; i < COUNT_OF(decoys); i++)
        join_from("192.0.2.66", decoys[i]);
    assert_contains(sim_say(admin, "/ban ada 1h"), "could mean several");
    assert_string_equal(sim_say(admin, "/kick Player #2"), "kicked Player #2");
    assert_string_equal(sim_say(admin, "/ban Player 192.0.2.1"), "banned 192.0.2.66");
    assert_int_equal(ada->status->stage, NET_CLIENT_PLAYING);
}

TEST(a_mute_outlasts_the_connection_under_any_name) {
    sim_client *admin = host_with_administrator(), *eve = join_from("192.0.2.66", "eve");
    sim_client *bob = join_from("192.0.2.66", "bob");
    sim_say(admin, "/mute eve");
    assert_string_equal(sim_say(bob, "hello"), "hello");
    sim_client *second_window = join_from("192.0.2.66", "second window");
    assert_contains(sim_say(second_window, "hello"), "has muted you");
    sim_say(admin, "/unmute second window");
    const char *names[] = {"eve", "angel", "eve"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        sim_leave(eve);
        sim_run(0.1);
        eve = join_from("192.0.2.66", names[i]);
        assert_contains(sim_say(eve, "hello"), "has muted you");
    }
    sim_say(admin, "/unmute eve");
    assert_string_equal(sim_say(eve, "hello"), "hello");
}

TEST(a_new_admin_password_ends_every_login) {
    sim_client *admin = host_with_administrator();
    sim_command("set welcome hi");
    assert_string_equal(sim_say(admin, "/say one"), "one");
    sim_command("set admin_password other");
    assert_contains(sim_say(admin, "/say two"), "only an administrator");
}

TEST(each_player_has_a_visible_name_that_is_like_no_other) {
    sim_set("name=Night shift");
    sim_set("bots=1");
    sim_host();
    const char *bot = world_player(rounds_world(sim.server->rounds), 0)->character.name;
    const file_path second_bot = file_path_of("%s 2", bot);
    const char *cases[][2] = {
        {"Ada", "Ada"},
        {"ada", "ada 2"},
        {"\u0410d\u0430", "\u0410d\u0430 3"},
        {"A\u3164da\ufe0f", "Ada 4"},
        {"\uff21da.", "\uff21da. 5"},
        {"\u3164", "Player"},
        {"\u2800\u2800", "Player 2"},
        {"\u0301\u200d", "Player 3"},
        {"[SERVER]", "Player 4"},
        {"night  shift", "Player 5"},
        {"[Team] Ada", "Player [Team] Ada"},
        {"Zoë  \u2003李", "Zoë 李"},
        {bot, second_bot.text},
        {"0123456789012345678901234567890", "0123456789012345678901234567890"},
        {"0123456789012345678901234567890", "01234567890123456789012345678 2"}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(sim_character(sim_join(cases[i][0]))->character.name, cases[i][1]);
}

TEST(one_who_is_ignored_stays_so_after_rejoining) {
    sim_host();
    sim_client *ada = join_from("192.0.2.1", "ada"), *eve = join_from("192.0.2.66", "eve");
    sim_say(ada, "/ignore eve");
    sim_leave(eve);
    sim_run(0.1);
    assert_string_equal(sim_say(join_from("192.0.2.66", "eve"), "hello"), "hello");
    assert_string_not_equal(sim_last_heard(ada), "hello");
}

TEST(a_player_cannot_pause_other_peoples_bots) {
    sim_host();
    sim_client *ada = join_from("192.0.2.1", "ada");
    const char *owners[] = {"192.0.2.1", "192.0.2.2"};
    for (int i = 0; i < COUNT_OF(owners); i++) {
        sim_call_from(owners[i]);
        sim_arrive((net_client_def){.name = "program", .bot = true});
        sim_run(1);
        net_client_ask_pause(ada->client, true);
        sim_run(1);
        assert_int_equal(sim.server->pause.paused, i == 0);
    }
}

TEST(a_kick_reaches_a_second_window_and_a_connection_that_is_still_loading) {
    sim_host();
    join_from("192.0.2.66", "eve");
    sim_client *second = join_from("192.0.2.66", "eve"), *namesake = join_from("192.0.2.1", "eve");
    sim_call_from("192.0.2.66");
    sim_client *spare = sim_arrive((net_client_def){.name = "spare"});
    session *const *loading = &sim.server->sessions->by_peer[spare - sim.clients];
    SIM_UNTIL(*loading && (*loading)->stage == SESSION_LOADING);
    sim_command("kick #1");
    sim_run(2);
    assert_contains(second->status->reason.text, "has kicked you");
    assert_contains(spare->status->reason.text, "has kicked you");
    assert_int_equal(namesake->status->stage, NET_CLIENT_PLAYING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(nobodys_commands_or_chat_use_up_what_another_may_say),
        SIM_TEST(every_vote_of_a_full_server_counts),
        SIM_TEST(friends_at_one_address_have_a_vote_each),
        SIM_TEST(a_round_that_a_vote_began_is_not_cut_short_for_three_minutes),
        SIM_TEST(one_who_keeps_guessing_locks_out_nobody_behind_the_same_router),
        SIM_TEST(a_room_behind_one_router_can_fill_a_server_but_not_keep_others_out),
        SIM_TEST(a_kick_keeps_its_address_out_for_a_minute_under_any_name),
        SIM_TEST(one_who_has_left_can_be_banned_for_a_time_and_is_told_why),
        SIM_TEST(no_name_turns_a_ban_or_a_kick_on_someone_else),
        SIM_TEST(a_mute_outlasts_the_connection_under_any_name),
        SIM_TEST(a_new_admin_password_ends_every_login),
        SIM_TEST(each_player_has_a_visible_name_that_is_like_no_other),
        SIM_TEST(one_who_is_ignored_stays_so_after_rejoining),
        SIM_TEST(a_player_cannot_pause_other_peoples_bots),
        SIM_TEST(a_kick_reaches_a_second_window_and_a_connection_that_is_still_loading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
