/* Status queries, from the server's limits to the client's list. Nothing here is sent. */
#include <stdio.h>
#include <string.h>

#include "client/servers/server_list.h"
#include "common/net/protocol.h"
#include "server/daemon/status_responder.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

enum { TOKEN = 1000, LOOPBACK = 127 };

static server_list list;
static status_responder responder;
static uint8_t datagram[STATUS_QUERY_SIZE];

static void hear(udp_address from, uint64_t token, uint64_t instance, double now) {
    server_status status = {.instance = instance, .name = "Yard"};
    server_list_receive(&list, from, datagram, status_write_reply(token, &status, datagram), now);
}

static int replies_to(uint32_t asker, int queries) {
    int replies = 0;
    for (int i = 0; i < queries; i++)
        replies += status_responder_answer(&responder, asker, TOKEN, datagram) > 0;
    return replies;
}

static void start_server(void) {
    sim_host();
    responder = (status_responder){.server = sim.server};
}

TEST(the_first_release_s_reply_is_read_and_written_the_same) {
    bytes sample;
    problem why;
    uint64_t token;
    server_status status;
    assert_true(file_read(SAMPLES "status_reply.bin", MEGABYTE, &sample, &why));
    assert_true(status_read_reply(sample.data, sample.size, &token, &status));
    assert_true(token == 0x0102030405060708 && status.instance == 9 && status.protocol == 1);
    assert_true(status.players == 3 && status.places == 300 && status.bots == 4 &&
                status.spectators == 5);
    assert_true(status.needs_password);
    assert_string_equal(status.name, "Zoë's yard");
    assert_string_equal(status.map, "Reactor");
    assert_string_equal(status.mode, "teams");
    assert_int_equal(status_write_reply(token, &status, datagram), sample.size);
    assert_memory_equal(datagram, sample.data, sample.size);

    assert_true(status_read_reply(datagram, sample.size + 40, &token, &status));
    for (size_t cut = 0; cut < sample.size; cut++)
        assert_false(status_read_reply(datagram, cut, &token, &status));
    free(sample.data);
}

TEST(the_longest_reply_is_smaller_than_the_shortest_query) {
    uint64_t token;
    status_write_query(TOKEN, datagram);
    assert_false(status_read_query(datagram, sizeof datagram - 1, &token));
    assert_true(status_read_query(datagram, sizeof datagram, &token) && token == TOKEN);
    server_status status = {0};
    memset(status.name, 'n', STATUS_TEXT_SIZE - 1);
    memset(status.map, 'm', STATUS_TEXT_SIZE - 1);
    memset(status.mode, 'o', STATUS_TEXT_SIZE - 1);
    assert_true(status_write_reply(TOKEN, &status, datagram) < STATUS_QUERY_SIZE / 2);
    assert_false(status_read_query(datagram, sizeof datagram, &token));
}

TEST(a_server_describes_itself_unless_it_is_unlisted) {
    sim_set("name=Night shift");
    sim_set("bots=2");
    start_server();
    sim_join("ada");
    uint64_t token;
    server_status status;
    assert_true(status_read_reply(datagram, status_responder_answer(&responder, 1, TOKEN, datagram),
                                  &token, &status));
    assert_string_equal(status.name, "Night shift");
    assert_string_equal(status.mode, "sandbox");
    assert_true(status.players == 1 && status.bots == 2 && !status.needs_password);
    sim.server->config.listed = false;
    assert_int_equal(replies_to(1, 1), 0);
}

TEST(one_address_is_limited_without_silencing_the_others) {
    start_server();
    assert_int_equal(replies_to(1, 5000), 2 * STATUS_RESPONDER_OWN_RATE);
    assert_int_equal(replies_to(2, 1), 1);
    sim.server->sessions->clock.now += 1;
    assert_int_equal(replies_to(1, 5000), STATUS_RESPONDER_OWN_RATE);
}

TEST(many_addresses_are_limited_together_and_so_is_loopback) {
    start_server();
    int replies = 0;
    for (uint32_t asker = 0; asker < 20000; asker++)
        replies += replies_to(asker << 8, 1);
    assert_int_equal(replies, 2 * STATUS_RESPONDER_ALL_RATE);
    sim.server->sessions->clock.now += 1;
    assert_int_equal(replies_to(LOOPBACK, 5000), STATUS_RESPONDER_ALL_RATE);
}

TEST(a_server_is_listed_once_however_it_is_reached) {
    const udp_address wired = {1, DEFAULT_PORT}, wireless = {2, DEFAULT_PORT};
    list = (server_list){.token = TOKEN};
    list.entries[server_list_add(&list, "yard")].endpoint = wired;
    assert_int_equal(server_list_add(&list, "YARD:7460"), 0);
    hear(wired, TOKEN, 7, 0.02);
    hear(wireless, TOKEN, 7, 0.03);
    assert_int_equal(list.count, 1);
    assert_true(list.entries[0].on_lan);
    assert_near(list.entries[0].round_trip, 0.02, 1e-9);
    hear(wireless, TOKEN, 8, 0.03);
    assert_int_equal(list.count, 2);
}

TEST(only_the_server_that_was_asked_is_believed) {
    const udp_address asked = {1, 9000};
    list = (server_list){.token = TOKEN};
    list.entries[server_list_add(&list, "yard:9000")].endpoint = asked;
    hear((udp_address){2, 9000}, server_list_token_for(&list, 0), 7, 0);
    hear((udp_address){2, 9000}, TOKEN, 7, 0);
    hear(asked, TOKEN - 1, 7, 0);
    hear(asked, TOKEN + 2, 7, 0);
    assert_true(list.count == 1 && list.entries[0].state == SERVER_ENTRY_ASKING);
    hear(asked, server_list_token_for(&list, 0), 7, 0);
    assert_int_equal(list.entries[0].state, SERVER_ENTRY_ANSWERING);
}

TEST(in_a_full_list_only_silent_strangers_give_way) {
    list = (server_list){.token = TOKEN};
    list.entries[server_list_add(&list, "yard")].endpoint = (udp_address){1, 9000};
    for (uint32_t host = 1; host < 2 * SERVER_LIST_SIZE; host++)
        hear((udp_address){host, DEFAULT_PORT}, TOKEN, host, 0);
    assert_int_equal(list.entries[1].status.instance, 1);
    assert_int_equal(server_list_add(&list, "another"), -1);
    server_list_check_timeouts(&list, SERVER_TIMEOUT_SECONDS + 1);
    assert_int_equal(list.entries[0].state, SERVER_ENTRY_SILENT);
    assert_int_equal(server_list_add(&list, "another"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(the_first_release_s_reply_is_read_and_written_the_same),
        SIM_TEST(the_longest_reply_is_smaller_than_the_shortest_query),
        SIM_TEST(a_server_describes_itself_unless_it_is_unlisted),
        SIM_TEST(one_address_is_limited_without_silencing_the_others),
        SIM_TEST(many_addresses_are_limited_together_and_so_is_loopback),
        SIM_TEST(a_server_is_listed_once_however_it_is_reached),
        SIM_TEST(only_the_server_that_was_asked_is_believed),
        SIM_TEST(in_a_full_list_only_silent_strangers_give_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
