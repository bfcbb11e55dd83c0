/* Who a web request is taken to be from, and what moderation does to those who share a proxy. */
#include <arpa/inet.h>

#include "server/daemon/web/visitor.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/sim_match.h"

static visitor identify(const char *proxies, const char *peer, visitor_claims claims) {
    visitor_policy policy = {.key = {{0xab}}};
    problem why;
    assert_true(proxy_list_parse(proxies, &policy.proxies, &why));
    assert_true(web_url_parse("https://Games.example/orbyard/", &policy.url, &why));
    claims.peer = inet_addr(peer);
    return visitor_identify(&policy, &claims);
}

TEST(a_forwarded_address_is_believed_only_from_a_named_proxy) {
    static const struct {
        const char *proxies, *peer, *forwarded, *address;
        bool behind_proxy;
    } cases[] = {
        {"", "203.0.113.5", NULL, "203.0.113.5", false},
        {"", "203.0.113.5", "192.0.2.1", "203.0.113.5", false},
        {"", "192.168.1.5", NULL, "192.168.1.5", false},
        {"", "192.168.1.5", "127.0.0.1", "192.168.1.5", false},
        {"none", "192.168.1.5", "192.0.2.1", "192.168.1.5", false},
        {"10.0.0.1", "10.0.0.2", "192.0.2.1", "10.0.0.2", false},
        {"", "127.0.0.1", NULL, "240.0.0.1", true},
        {"", "127.0.0.1", "192.0.2.1", "240.0.0.1", true},
        {"localhost", "127.0.0.1", "192.0.2.1", "192.0.2.1", false},
        {"10.0.0.1", "10.0.0.1", "198.51.100.9, 192.0.2.1:4711", "192.0.2.1", false},
        {"127.0.0.1, 10.0.0.0/8", "127.0.0.1", "x,192.0.2.1 , 10.9.9.9", "192.0.2.1", false},
        {"10.0.0.1", "10.0.0.1", "192.0.2.1, unknown", "10.0.0.1", true},
        {"10.0.0.1", "10.0.0.1", NULL, "10.0.0.1", true},
        {"10.0.0.1", "10.0.0.1", "127.0.0.1", "240.0.0.1", true},
        {"10.0.0.1", "10.0.0.1", "::1", "240.0.0.1", true},
        {"10.0.0.1", "10.0.0.1", "::ffff:127.0.0.1", "240.0.0.1", true},
        {"10.0.0.1", "10.0.0.1", "::ffff:192.0.2.1", "192.0.2.1", false},
        /* Stored bans hold this stand-in, so it must stay as it is. */
        {"10.0.0.1", "10.0.0.1", "2001:db8:0:1::1", "242.17.44.171", false},
        {"10.0.0.1", "10.0.0.1", "[2001:db8:0:1:a:b:c:d]:4711", "242.17.44.171", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        visitor found = identify(cases[i].proxies, cases[i].peer,
                                 (visitor_claims){.forwarded_for = cases[i].forwarded});
        assert_string_equal(address_to_text(found.address).text, cases[i].address);
        assert_int_equal(found.behind_proxy, cases[i].behind_proxy);
    }
}

TEST(a_proxy_on_another_machine_must_be_named) {
    visitor_claims claims = {.host = "den", .forwarded_for = "192.0.2.1"};
    assert_contains(identify("", "192.168.1.5", claims).refusal, "web_proxy");
    assert_contains(identify("", "203.0.113.5", claims).refusal, "web_proxy");
    assert_null(identify("203.0.113.5", "203.0.113.5", claims).refusal);
    assert_null(identify("none", "203.0.113.5", claims).refusal);
    assert_null(identify("", "127.0.0.1", claims).refusal);
    claims.has_via = true;
    assert_null(identify("", "203.0.113.5", claims).refusal);
    claims.forwarded_proto = "https";
    assert_contains(identify("", "203.0.113.5", claims).refusal, "web_proxy");
}

static bool may_play(const char *host, const char *origin) {
    return !identify("", "192.168.1.5", (visitor_claims){.host = host, .origin = origin}).refusal;
}

TEST(only_the_servers_own_page_may_play) {
    assert_true(may_play("192.168.1.2:8080", "http://192.168.1.2:8080"));
    assert_true(may_play("tunnel.example:443", "https://tunnel.example"));
    assert_true(may_play("127.0.0.1:8080", "https://games.example"));
    assert_true(may_play("localhost:8080", NULL));
    const char *const others[] = {"https://other.example",
                                  "http://localhost:8081",
                                  "http://localhost",
                                  "http://localhost:8080.other.example",
                                  "https://games.example.other.example",
                                  "null",
                                  "",
                                  "http://"};
    for (int i = 0; i < COUNT_OF(others); i++)
        assert_false(may_play("localhost:8080", others[i]));
}

TEST(a_name_that_a_stranger_could_point_here_needs_https_a_key_or_a_named_proxy) {
    const char *const own[] = {"10.0.0.1:80", "[::1]:8080", "den", "Den.LOCAL:1", "games.example"};
    for (int i = 0; i < COUNT_OF(own); i++)
        assert_true(may_play(own[i], NULL));
    const char *const foreign[] = {
        "a.example", "localhost.a.example", "10.0.0.1.a.example", "a.notlocal", "", NULL};
    for (int i = 0; i < COUNT_OF(foreign); i++)
        assert_false(may_play(foreign[i], NULL));

    visitor_claims claims = {.host = "a.example",
                             .origin = "http://a.example",
                             .forwarded_for = "192.0.2.1",
                             .forwarded_host = "a.example"};
    assert_non_null(identify("", "127.0.0.1", claims).refusal);
    assert_null(identify("127.0.0.1", "127.0.0.1", claims).refusal);
    key_text key = key_to_text(&(net_key){{0xab}});
    claims.key = key.text;
    assert_null(identify("", "127.0.0.1", claims).refusal);

    visitor_claims scripted = {.host = "a.example",
                               .forwarded_for = "192.0.2.1",
                               .forwarded_host = "localhost",
                               .forwarded_proto = "https"};
    assert_false(identify("127.0.0.1", "127.0.0.1", scripted).may_know_name);
}

static bool claims_proxy[SIM_PEERS];

static peer_quality quality_on_the_lan(const transport *net, int peer) {
    peer_quality quality = sim.wire_quality(net, peer);
    quality.address = inet_addr("192.168.1.5");
    quality.behind_proxy = claims_proxy[peer];
    return quality;
}

static void host(void) {
    sim_host();
    sim.def.net->quality = quality_on_the_lan;
}

static bool gets_in(const char *name, bool behind_proxy) {
    claims_proxy[sim.link.clients.count] = behind_proxy;
    sim_client *client = sim_arrive((net_client_def){.name = name});
    SIM_UNTIL(client->drew || client->status->stage == NET_CLIENT_CLOSED);
    return client->drew;
}

static bool is_muted(const char *name) {
    for (int i = 0; i < sim.server->sessions->all.count; i++)
        if (strcmp(sim.server->sessions->all.items[i]->name.text, name) == 0)
            return sim.server->sessions->all.items[i]->muted;
    fail_msg("%s is not here", name);
    return false;
}

TEST(a_kick_a_mute_or_a_ban_behind_a_proxy_reaches_only_that_name) {
    host();
    assert_true(gets_in("kicked", true) && gets_in("muted", true) && gets_in("banned", true));
    sim_command("mute muted");
    sim_command("kick kicked");
    sim_command("ban banned");
    assert_false(gets_in("kicked", true) || gets_in("Banned", true) || gets_in("banned", false));
    assert_true(gets_in("ada", true) && !is_muted("ada"));
    sim_leave(&sim.clients[1]);
    sim_run(1);
    assert_true(gets_in("bob", true) && !is_muted("bob"));
    assert_true(gets_in("muted", true) && is_muted("muted"));
    sim_command("unban banned");
    assert_true(gets_in("banned", true));
}

TEST(claiming_a_proxy_lifts_no_mute_kick_or_ban) {
    host();
    assert_true(gets_in("eve", false));
    sim_command("mute eve");
    assert_true(gets_in("alias", true) && is_muted("alias"));
    sim_command("kick eve");
    assert_false(gets_in("another", true));
    sim_run(KICK_SECONDS);
    sim_command("ban 192.168.1.5");
    assert_false(gets_in("third", true));
}

TEST(bans_of_names_are_saved_beside_one_of_their_address) {
    ban_list bans = {.file = {"bans.json"}}, again = bans;
    problem why;
    bans_put(&bans, &(ban){1, BAN_FOREVER, "eve 2", "", true});
    bans_put(&bans, &(ban){1, 100, "mal", "spam", true});
    bans_put(&bans, &(ban){1, 50, "all", "", false});
    assert_true(bans_save(&bans, 0, &why) && bans_refresh(&again, &why));
    assert_non_null(bans_find(&again, 1, "ada", 0));
    assert_null(bans_find(&again, 1, "ada", 60));
    assert_string_equal(bans_find(&again, 1, "mal", 60)->reason, "spam");
    assert_non_null(bans_find(&again, 1, "eve 2", 200));
    assert_null(bans_find(&again, 2, "eve 2", 200));
    bans_free(&bans);
    bans_free(&again);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forwarded_address_is_believed_only_from_a_named_proxy),
        cmocka_unit_test(a_proxy_on_another_machine_must_be_named),
        cmocka_unit_test(only_the_servers_own_page_may_play),
        cmocka_unit_test(
            a_name_that_a_stranger_could_point_here_needs_https_a_key_or_a_named_proxy),
        SIM_TEST(a_kick_a_mute_or_a_ban_behind_a_proxy_reaches_only_that_name),
        SIM_TEST(claiming_a_proxy_lifts_no_mute_kick_or_ban),
        SCRATCH_TEST(bans_of_names_are_saved_beside_one_of_their_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
