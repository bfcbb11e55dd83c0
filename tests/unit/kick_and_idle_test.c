/* How players lose their places with no administrator: by a vote, and by being idle. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static sim_client *join_from(int host, const char *name) {
    char address[16];
    text_format(address, sizeof address, "192.0.2.%d", host);
    sim_call_from(address);
    return sim_join(name);
}

static const social_link *social_of(const sim_client *client) {
    return net_client_get_social(client->client);
}

static void answer(const sim_client *voter, kick_answer given) {
    kick_poll poll = {social_of(voter)->kick.number, .answer = (int32_t)given};
    net_client_send_social(voter->client, &(social_message){SOCIAL_KICK_ANSWER, .kick = poll});
    sim_run(0.6);
}

TEST(three_addresses_vote_someone_out_and_windows_or_latecomers_add_nothing) {
    sim_host();
    sim_client *pest = join_from(9, "pest"), *ada = join_from(1, "ada"),
               *twin = join_from(1, "twin"), *bob = join_from(2, "bob"), *cy = join_from(3, "cy");
    sim_say(ada, "/votekick pest");
    sim_client *late = join_from(4, "late");
    sim_run(0.5);
    assert_true(!social_of(pest)->kick.may_vote && !social_of(late)->kick.may_vote);
    answer(twin, KICK_YES);
    answer(late, KICK_YES);
    answer(bob, KICK_YES);
    assert_true(social_of(cy)->kick.yes == 2 && social_of(cy)->kick.needed == 3);
    answer(cy, KICK_YES);
    assert_contains(pest->status->reason.text, "you can come back in");
    assert_int_equal(social_of(cy)->kick.number, 0);
}

TEST(two_friends_or_one_with_many_windows_cannot_even_call_a_vote) {
    sim_host();
    sim_client *ada = join_from(1, "ada");
    join_from(2, "bob");
    join_from(3, "cy");
    for (int i = 0; i < 3; i++)
        join_from(1, "twin");
    sim_call_from("192.0.2.4");
    sim_join_as((net_client_def){.name = "bot", .bot = true});
    sim_join_as((net_client_def){.name = "eye", .spectator = true});
    assert_contains(sim_say(ada, "/votekick cy"), "needs 3 other players");
}

TEST(administrators_are_safe_and_a_failed_vote_is_not_called_again_at_once) {
    sim_set("admin_password=foreman");
    sim_host();
    sim_client *boss = join_from(9, "boss"), *ada = join_from(1, "ada"), *bob = join_from(2, "bob"),
               *cy = join_from(3, "cy");
    sim_say(boss, "/login foreman");
    assert_contains(sim_say(ada, "/votekick boss"), "cannot be voted out");
    sim_say(ada, "/votekick cy");
    answer(bob, KICK_NO);
    assert_string_equal(sim_last_heard(cy), "cy stays.");
    assert_contains(sim_say(ada, "/votekick bob"), "wait a few minutes");
    assert_contains(sim_say(bob, "/votekick cy"), "wait a few minutes");
    sim_say(cy, "/votekick ada");
    sim_run(30);
    assert_string_equal(sim_last_heard(cy), "ada stays.");
    sim_command("set kick_votes no");
    assert_contains(sim_say(bob, "/votekick ada"), "no votes to kick");
}

TEST(quitting_and_joining_again_escapes_no_vote) {
    sim_host();
    sim_client *pest = join_from(9, "pest"), *ada = join_from(1, "ada"), *bob = join_from(2, "bob"),
               *cy = join_from(3, "cy");
    sim_say(ada, "/votekick pest");
    sim_leave(pest);
    answer(bob, KICK_YES);
    pest = join_from(9, "pest");
    answer(cy, KICK_YES);
    assert_int_equal(pest->status->stage, NET_CLIENT_CLOSED);
}

TEST(the_idle_are_warned_then_watch_and_come_back_at_once) {
    sim_set("idle_time=20");
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_client *bot = sim_join_as((net_client_def){.name = "bot", .bot = true});
    net_client_steer(bob->client, &(input){.buttons = BUTTON_SWING});
    sim_run(12);
    assert_between(social_of(ada)->idle.seconds_left, 7, 9);
    net_client_steer(ada->client, &(input){.move.x = 1});
    sim_run(0.3);
    assert_int_equal(social_of(ada)->idle.seconds_left, 0);
    net_client_steer(ada->client, &(input){.aim = 100});
    sim_run(19);
    assert_false(ada->status->spectator);
    sim_run(2);
    assert_true(ada->status->spectator && social_of(ada)->idle.is_benched);
    assert_false(bob->status->spectator || bot->status->spectator);
    net_client_ask_role(ada->client, false);
    sim_run(1);
    assert_true(ada->scene.own && !social_of(ada)->idle.is_benched);
}

TEST(nobody_is_idle_alone_in_a_pause_dead_for_good_or_in_the_results) {
    sim_set("idle_time=4");
    sim_set("mode=deathmatch");
    sim_set("warmup_time=0");
    sim_host();
    sim_client *ada = sim_join("ada");
    sim_run(6);
    sim_client *bob = sim_join("bob");
    net_client_steer(bob->client, &(input){.buttons = BUTTON_SWING});
    sim_command("pause");
    sim_run(6);
    sim_command("resume");
    rounds_change_world(sim.server->rounds, &(world_change){CHANGE_HEALTH, .subject = sim_id(ada)});
    sim_character(ada)->character.respawn_ticks = 0;
    sim_run(6);
    rounds_world(sim.server->rounds)->verdict.kind = OUTCOME_DRAW;
    sim_run(9);
    assert_false(ada->status->spectator);
    sim_run(4);
    assert_true(ada->status->spectator);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(three_addresses_vote_someone_out_and_windows_or_latecomers_add_nothing),
        SIM_TEST(two_friends_or_one_with_many_windows_cannot_even_call_a_vote),
        SIM_TEST(administrators_are_safe_and_a_failed_vote_is_not_called_again_at_once),
        SIM_TEST(quitting_and_joining_again_escapes_no_vote),
        SIM_TEST(the_idle_are_warned_then_watch_and_come_back_at_once),
        SIM_TEST(nobody_is_idle_alone_in_a_pause_dead_for_good_or_in_the_results),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
