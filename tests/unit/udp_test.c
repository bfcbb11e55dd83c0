/* The real transport, on loopback. */
#include <arpa/inet.h>
#include <string.h>
#include <unistd.h>

#include "client/servers/server_address.h"
#include "common/net/message.h"
#include "common/net/protocol.h"
#include "common/net/snapshot_codec.h"
#include "common/os/process.h"
#include "common/udp/udp.h"
#include "tests/support/check.h"

enum { PATIENCE = 60, CLIENTS = 2 };

static problem why;
static udp_address address;
static transport *server, *clients[CLIENTS];
static int peers[CLIENTS]; /* What the server calls each client. */

/* The next event at `net`, while `other`, which expects none, is kept going. */
static transport_event await(transport *net, transport *other, transport_event_type type) {
    transport_event arrived, unexpected;
    for (double deadline = process_now() + PATIENCE; !net->poll(net, 0, &arrived);) {
        assert_false(other && other->poll(other, 0, &unexpected));
        assert_true(process_now() < deadline);
        process_sleep_until(process_now() + 0.001);
    }
    assert_int_equal(arrived.type, type);
    return arrived;
}

static int connect_all(void **state) {
    (void)state;
    assert_true(udp_resolve("127.0.0.1", 0, &address, &why));
    server = udp_listen(&address, CLIENTS, &why);
    assert_non_null(server);
    for (int i = 0; i < CLIENTS; i++) {
        clients[i] = udp_connect(address, PROTOCOL_GREETING, &why);
        await(clients[i], server, TRANSPORT_CONNECTED);
        transport_event event = await(server, clients[i], TRANSPORT_CONNECTED);
        assert_int_equal(event.code, PROTOCOL_GREETING);
        peers[i] = event.peer;
    }
    return 0;
}

static int destroy_all(void **state) {
    (void)state;
    server->destroy(server);
    for (int i = 0; i < CLIENTS; i++)
        clients[i]->destroy(clients[i]);
    return 0;
}

#define CONNECTED_TEST(name) cmocka_unit_test_setup_teardown(name, connect_all, destroy_all)

TEST(packets_keep_their_sender_and_channel) {
    assert_int_not_equal(peers[0], peers[1]);
    for (int i = 0; i < CLIENTS; i++) {
        channel channel = i ? CHANNEL_DATAGRAM : CHANNEL_RELIABLE;
        clients[i]->send(clients[i], 0, channel, (const uint8_t *)"ping", 4);
        transport_event got = await(server, clients[i], TRANSPORT_RECEIVED);
        assert_true(got.peer == peers[i] && got.channel == channel && got.size == 4);
        assert_memory_equal(got.data, "ping", 4);
    }
}

TEST(the_largest_messages_arrive_whole_and_in_order) {
    static uint8_t large[MESSAGE_SIZE_MAX];
    for (int i = 1; i <= 4; i++) {
        memset(large, i, sizeof large);
        server->send(server, peers[1], CHANNEL_RELIABLE, large, sizeof large);
    }
    for (int i = 1; i <= 4; i++) {
        transport_event got = await(clients[1], server, TRANSPORT_RECEIVED);
        memset(large, i, sizeof large);
        assert_int_equal(got.size, sizeof large);
        assert_memory_equal(got.data, large, sizeof large);
    }
}

TEST(the_largest_snapshot_is_one_datagram) {
    enum { TWO_FRAGMENTS = 2 * 24 }; /* The size of their headers. */
    static const uint8_t full[SNAPSHOT_SIZE_MAX];
    assert_int_equal(server->quality(server, peers[0]).datagram_max, sizeof full);
    server->flush(server);
    uint64_t before = server->bytes_out;
    server->send(server, peers[0], CHANNEL_DATAGRAM, full, sizeof full);
    server->flush(server);
    assert_between(server->bytes_out - before, sizeof full, sizeof full + TWO_FRAGMENTS - 1);
    assert_int_equal(await(clients[0], server, TRANSPORT_RECEIVED).size, sizeof full);
    assert_true(clients[0]->bytes_in >= sizeof full);
}

TEST(a_datagram_that_would_be_split_is_not_sent) {
    static const uint8_t large[SNAPSHOT_SIZE_MAX + 1];
    server->send(server, peers[0], CHANNEL_DATAGRAM, large, sizeof large);
    server->send(server, peers[0], CHANNEL_DATAGRAM, large, 1);
    assert_int_equal(await(clients[0], server, TRANSPORT_RECEIVED).size, 1);
}

TEST(what_has_been_acknowledged_no_longer_counts_against_a_peer) {
    static const uint8_t large[MESSAGE_SIZE_MAX];
    for (size_t sent = 0; sent < 3 * (size_t)UDP_BACKLOG_MAX; sent += sizeof large) {
        server->send(server, peers[0], CHANNEL_RELIABLE, large, sizeof large);
        assert_int_equal(await(clients[0], server, TRANSPORT_RECEIVED).size, sizeof large);
    }
}

TEST(a_disconnect_reaches_the_other_end_with_its_reason) {
    server->disconnect(server, peers[0], disconnect_code(DISCONNECT_FULL));
    transport_event told = await(clients[0], server, TRANSPORT_DISCONNECTED);
    assert_int_equal(disconnect_code_reason(told.code), DISCONNECT_FULL);
    assert_int_equal(disconnect_code_version(told.code), PROTOCOL_VERSION);

    clients[1]->disconnect(clients[1], 0, disconnect_code(DISCONNECT_LEFT));
    told = await(server, clients[1], TRANSPORT_DISCONNECTED);
    assert_true(told.peer == peers[1] && disconnect_code_reason(told.code) == DISCONNECT_LEFT);
}

TEST(a_client_cannot_make_the_server_hold_a_large_packet) {
    static const uint8_t large[20000];
    clients[0]->send(clients[0], 0, CHANNEL_RELIABLE, large, sizeof large);
    clients[0]->flush(clients[0]);
    clients[1]->send(clients[1], 0, CHANNEL_RELIABLE, large, 1);
    assert_int_equal(await(server, clients[1], TRANSPORT_RECEIVED).peer, peers[1]);
}

static void send_junk(int count, size_t size) {
    static const uint8_t junk[5000];
    struct sockaddr_in to = {
        .sin_family = AF_INET, .sin_port = htons(address.port), .sin_addr = {address.host}};
    int stranger = socket(AF_INET, SOCK_DGRAM, 0);
    for (int i = 0; i < count; i++)
        assert_int_equal(sendto(stranger, junk, size, 0, (struct sockaddr *)&to, sizeof to), size);
    close(stranger);
}

/* The server polls until nothing is waiting once a tick, so each early "nothing" costs a tick. */
TEST(junk_does_not_hold_up_the_packets_behind_it) {
    enum { OVERSIZED = 10 };
    send_junk(OVERSIZED, 5000);
    send_junk(10, 1);
    clients[0]->send(clients[0], 0, CHANNEL_DATAGRAM, (const uint8_t *)"x", 1);
    clients[0]->flush(clients[0]);
    transport_event got;
    for (int ticks = 0; !server->poll(server, 0, &got); ticks++) {
        assert_true(ticks < OVERSIZED - 1);
        process_sleep_until(process_now() + 0.1);
    }
    assert_true(got.type == TRANSPORT_RECEIVED && got.peer == peers[0]);
}

TEST(a_taken_port_is_named_with_a_remedy) {
    assert_null(udp_listen(&address, 1, &why));
    assert_contains(why.text, udp_describe(address).text);
    assert_contains(why.text, "already in use");
    assert_contains(why.text, "--port");
}

TEST(an_address_is_a_host_and_perhaps_a_port) {
    server_address parsed;
    assert_true(server_address_parse("localhost", &parsed, &why) && parsed.port == DEFAULT_PORT);
    assert_string_equal(parsed.host, "localhost");
    assert_true(server_address_parse("127.0.0.1:65535", &parsed, &why) && parsed.port == 65535);
    assert_string_equal(parsed.host, "127.0.0.1");
    char too_long[HOST_NAME_SIZE + 1] = "";
    memset(too_long, 'a', HOST_NAME_SIZE);
    const char *wrong[] = {"",    ":7460", "a:",  "a:0",     "a:65536",
                           "a:b", "a:1:2", "::1", "[::1]:5", too_long};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(server_address_parse(wrong[i], &parsed, &why));
        assert_contains(why.text, "is not HOST or HOST:PORT");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CONNECTED_TEST(packets_keep_their_sender_and_channel),
        CONNECTED_TEST(the_largest_messages_arrive_whole_and_in_order),
        CONNECTED_TEST(the_largest_snapshot_is_one_datagram),
        CONNECTED_TEST(a_datagram_that_would_be_split_is_not_sent),
        CONNECTED_TEST(what_has_been_acknowledged_no_longer_counts_against_a_peer),
        CONNECTED_TEST(a_disconnect_reaches_the_other_end_with_its_reason),
        CONNECTED_TEST(a_client_cannot_make_the_server_hold_a_large_packet),
        CONNECTED_TEST(junk_does_not_hold_up_the_packets_behind_it),
        CONNECTED_TEST(a_taken_port_is_named_with_a_remedy),
        CONNECTED_TEST(an_address_is_a_host_and_perhaps_a_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
