/* The real transport, as a server and as a client, facing a peer that writes its own datagrams. */
#include <string.h>
#include <unistd.h>

#include "common/net/message.h"
#include "common/os/socket_batch.h"
#include "tests/support/check.h"
#include "tests/support/raw_peer.h"

enum {
    RELIABLE = ENET_PROTOCOL_COMMAND_SEND_RELIABLE | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE,
    FRAGMENT = ENET_PROTOCOL_COMMAND_SEND_FRAGMENT | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE,
    UNRELIABLE = ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE,
    UNRELIABLE_FRAGMENT = ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT,
    UNSEQUENCED = ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED,
    PING = ENET_PROTOCOL_COMMAND_PING | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE,
};

static const struct {
    raw_peer (*open)(uint32_t claimed_mtu);
    size_t held_max;
} roles[] = {{raw_client_open, SERVER_HELD_MAX}, {raw_server_open, CLIENT_HELD_MAX}};

typedef struct command_def {
    uint8_t type, channel;
    uint16_t size;
    uint32_t fragment_count, total_size;
} command_def;

static const uint8_t zeros[MESSAGE_SIZE_MAX];
static raw_peer peer;
static uint8_t commands[ENET_PROTOCOL_MAXIMUM_MTU - sizeof(ENetProtocolHeader)];
static size_t commands_size;

static void send_commands(void) {
    raw_peer_send(&peer, commands, commands_size);
    commands_size = 0;
    raw_peer_poll_target(&peer);
}

/* `number` is each of the command's sequence numbers. */
static void add_command(command_def def, int number) {
    uint16_t sequence = htons((uint16_t)number);
    ENetProtocol command = {.sendFragment = {{def.type, def.channel, sequence},
                                             sequence,
                                             htons(def.size),
                                             htonl(def.fragment_count),
                                             .totalLength = htonl(def.total_size)}};
    if (def.type == RELIABLE)
        command.sendReliable.dataLength = htons(def.size);
    size_t header_size = enet_protocol_command_size(def.type);
    if (commands_size + header_size + def.size > sizeof commands)
        send_commands();
    memcpy(commands + commands_size, &command, header_size);
    commands_size += header_size + def.size;
}

static size_t largest_datagram_received(void) {
    uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU];
    size_t largest = 0;
    for (size_t size; (size = raw_peer_receive(&peer, datagram));)
        largest = size > largest ? size : largest;
    return largest;
}

TEST(no_datagram_is_too_large_for_a_path_of_1280_whatever_the_peer_claims) {
    enum { IPV6_AND_UDP_HEADERS = 48 };
    const uint32_t claims[] = {0, 576, 1232, 1233, 1400, 4096, UINT32_MAX};
    for (int role = 0; role < COUNT_OF(roles); role++)
        for (int i = 0; i < COUNT_OF(claims); i++) {
            peer = roles[role].open(claims[i]);
            transport *net = peer.target;
            net->send(net, 0, CHANNEL_DATAGRAM, zeros, net->quality(net, 0).datagram_max);
            net->send(net, 0, CHANNEL_RELIABLE, zeros, 10000);
            net->flush(net);
            assert_between(largest_datagram_received(), 576, 1280 - IPV6_AND_UDP_HEADERS);
            raw_peer_close(&peer);
        }
}

TEST(no_kind_of_command_makes_either_end_hold_much_memory) {
    enum { MOST = ENET_PROTOCOL_MAXIMUM_FRAGMENT_COUNT };
    const command_def floods[] = {
        {FRAGMENT, CHANNEL_RELIABLE, 1, MOST, 1},
        {FRAGMENT, CHANNEL_RELIABLE, 0, MOST, 1},
        {FRAGMENT, CHANNEL_RELIABLE, 600, MOST, 600},
        {FRAGMENT, CHANNEL_RELIABLE, 1, 1, 1},
        {FRAGMENT, CHANNEL_RELIABLE, 600, 2, UDP_CLIENT_PACKET_MAX},
        {FRAGMENT, CHANNEL_RELIABLE, 600, 41, MESSAGE_SIZE_MAX},
        {FRAGMENT, CHANNEL_DATAGRAM, 600, 41, MESSAGE_SIZE_MAX},
        {UNRELIABLE_FRAGMENT, CHANNEL_DATAGRAM, 1, MOST, 1},
        {UNRELIABLE_FRAGMENT, CHANNEL_DATAGRAM, 1, 2, 2},
        {RELIABLE, CHANNEL_RELIABLE, .size = 0},
        {RELIABLE, CHANNEL_RELIABLE, .size = 1},
        {RELIABLE, CHANNEL_RELIABLE, .size = UDP_CLIENT_PACKET_MAX},
        {RELIABLE, CHANNEL_DATAGRAM, .size = 1},
        {UNRELIABLE, CHANNEL_DATAGRAM, .size = 0},
        {UNRELIABLE, CHANNEL_RELIABLE, .size = 1},
        {UNSEQUENCED, CHANNEL_DATAGRAM, .size = 0},
        {UNSEQUENCED, CHANNEL_DATAGRAM, .size = 1},
        {PING, 0xff, .size = 0},
    };
    for (int role = 0; role < COUNT_OF(roles); role++)
        for (int i = 0; i < COUNT_OF(floods); i++) {
            peer = roles[role].open(1400);
            for (int number = 2; number < 20000; number++) { /* The first never comes. */
                add_command(floods[i], number);
                assert_between(raw_peer_peak_memory(&peer), 0, roles[role].held_max);
            }
            send_commands();
            raw_peer_close(&peer);
        }
}

/* Each fragmented packet makes ENet skip some numbers, and leaves the packets that had them. */
TEST(packets_that_were_skipped_over_do_not_pile_up) {
    enum { SPAN = 30, SIZE = 600 };
    peer = raw_server_open(1400);
    for (int start = 1; start < 30000; start += SPAN) {
        for (int i = 1; i < SPAN; i++)
            add_command((command_def){RELIABLE, .size = 1}, start + i);
        send_commands();
        for (uint32_t i = 0; i < SPAN; i++) {
            add_command((command_def){FRAGMENT, CHANNEL_RELIABLE, SIZE, SPAN, SIZE * SPAN}, start);
            uint8_t *fragment = commands + commands_size - SIZE - sizeof(ENetProtocolSendFragment);
            memcpy(fragment + offsetof(ENetProtocolSendFragment, fragmentNumber),
                   &(uint32_t){htonl(i)}, sizeof(uint32_t));
        }
        send_commands();
    }
    assert_true(peer.received > 0);
    assert_between(raw_peer_memory(&peer), 0, 64 << 10);
    raw_peer_close(&peer);
}

TEST(a_few_bytes_do_not_complete_a_large_packet) {
    peer = raw_server_open(1400);
    add_command((command_def){FRAGMENT, CHANNEL_RELIABLE, 1, 1, MESSAGE_SIZE_MAX}, 1);
    send_commands();
    assert_int_equal(peer.received, 0);
    raw_peer_close(&peer);
}

TEST(fragments_of_the_smallest_mtu_are_taken) {
    enum { SIZE = ENET_PROTOCOL_MINIMUM_MTU - 28 };
    peer = raw_server_open(ENET_PROTOCOL_MINIMUM_MTU);
    add_command((command_def){FRAGMENT, CHANNEL_RELIABLE, SIZE, MESSAGE_SIZE_MAX / SIZE + 1,
                              MESSAGE_SIZE_MAX},
                1);
    send_commands();
    assert_true(raw_peer_memory(&peer) > MESSAGE_SIZE_MAX);
    raw_peer_close(&peer);
}

TEST(reliable_packets_that_found_no_room_arrive_when_they_are_sent_again) {
    enum { COUNT = 90, A_DATAGRAM = 30 };
    for (int role = 0; role < COUNT_OF(roles); role++) {
        peer = roles[role].open(1400);
        for (int first = 2; first >= 1; first--) {
            assert_int_equal(peer.received, 0);
            for (int number = first; number <= COUNT; number++) {
                add_command((command_def){RELIABLE, .size = 1}, number);
                if (number % A_DATAGRAM == 0)
                    send_commands();
            }
        }
        assert_int_equal(peer.received, COUNT);
        raw_peer_close(&peer);
    }
}

/* The caller counts events to keep a flood from stopping its clock, and these would make none. */
TEST(empty_packets_are_not_even_acknowledged) {
    peer = raw_client_open(1400);
    largest_datagram_received();
    for (int number = 1; number <= 30; number++)
        add_command((command_def){RELIABLE, .size = 0}, number);
    send_commands();
    assert_int_equal(peer.received, 0);
    assert_true(largest_datagram_received() < 30 * sizeof(ENetProtocolAcknowledge));
    raw_peer_close(&peer);
}

TEST(a_peer_that_acknowledges_nothing_is_dropped_before_its_queue_is_large) {
    const size_t sizes[] = {1, 200, MESSAGE_SIZE_MAX};
    for (int role = 0; role < COUNT_OF(roles); role++)
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            peer = roles[role].open(1400);
            size_t sent = 0;
            for (; !peer.disconnected; sent += sizes[i]) {
                peer.target->send(peer.target, 0, CHANNEL_RELIABLE, zeros, sizes[i]);
                assert_between(raw_peer_peak_memory(&peer), 0, UDP_BACKLOG_MAX);
                raw_peer_poll_target(&peer);
            }
            assert_true(sent / sizes[i] > 1000 || sent > 8 * (size_t)MAP_CHUNK_SIZE);
            assert_int_equal(raw_peer_memory(&peer), 0);
            raw_peer_close(&peer);
        }
}

TEST(a_dropped_peer_is_not_reported_once_it_has_been_sent_away) {
    peer = raw_client_open(1400);
    for (int i = 0; i < 20; i++)
        peer.target->send(peer.target, 0, CHANNEL_RELIABLE, zeros, sizeof zeros);
    peer.target->disconnect(peer.target, 0, 1);
    raw_peer_poll_target(&peer);
    assert_false(peer.disconnected);
    raw_peer_close(&peer);
}

/* A client's own datagrams go to a server, each pair the wrong way round. ENet's numbers pass the
 * end of a window on the way. */
TEST(datagrams_that_were_overtaken_still_arrive) {
    enum { PAIRS = 600, COMMAND_SIZE = sizeof(ENetProtocolSendUnsequenced) + 1 };
    raw_peer source = raw_server_open(1400);
    peer = raw_client_open(1400);
    uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU], pair[2][COMMAND_SIZE];
    for (int i = 0; i < 2 * PAIRS; i++) {
        while (raw_peer_receive(&source, datagram))
            continue;
        source.target->send(source.target, 0, CHANNEL_DATAGRAM, zeros, 1);
        source.target->flush(source.target);
        size_t size = raw_peer_receive(&source, datagram);
        assert_true(size > COMMAND_SIZE);
        memcpy(pair[i % 2], datagram + size - COMMAND_SIZE, COMMAND_SIZE);
        for (int j = 1; j >= 0 && i % 2 == 1; j--)
            raw_peer_send(&peer, pair[j], COMMAND_SIZE);
        raw_peer_poll_target(&peer);
    }
    assert_int_equal(peer.received, 2 * PAIRS);
    raw_peer_close(&peer);
    raw_peer_close(&source);
}

/* ENet's clock is moved by hand. */
TEST(a_silent_peer_is_given_ten_seconds) {
    for (int role = 0; role < COUNT_OF(roles); role++) {
        peer = roles[role].open(1400);
        uint32_t start = enet_time_get(), waited = 0;
        for (; !peer.disconnected && waited < 60000; waited += 20) {
            enet_time_set(start + waited);
            raw_peer_poll_target(&peer);
        }
        assert_between(waited, 9000, 11000);
        raw_peer_close(&peer);
    }
}

/* As the transport itself writes it, with no time in its header. */
static void send_plain_datagram(int socket, uint16_t header) {
    struct __attribute__((packed)) {
        uint16_t header;
        ENetProtocolSendUnsequenced command;
        uint8_t payload;
    } datagram = {htons(header & (uint16_t)~ENET_PROTOCOL_HEADER_FLAG_SENT_TIME),
                  {{UNSEQUENCED | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED, CHANNEL_DATAGRAM, 0},
                   htons(1),
                   htons(1)},
                  7};
    raw_peer_send_datagram(&(raw_peer){.socket = socket}, &datagram, sizeof datagram);
}

TEST(inputs_and_snapshots_cost_enet_no_memory_in_either_direction) {
    for (int role = 0; role < COUNT_OF(roles); role++) {
        peer = roles[role].open(1400);
        size_t peak = raw_peer_peak_memory(&peer);
        for (int i = 0; i < 100; i++) {
            send_plain_datagram(peer.socket, peer.header);
            peer.target->send(peer.target, 0, CHANNEL_DATAGRAM, zeros, 500);
        }
        raw_peer_poll_target(&peer);
        assert_int_equal(peer.received, 100);
        assert_between(largest_datagram_received(), 500, 520);
        assert_between(raw_peer_peak_memory(&peer), 0, peak + 200); /* There is room for a ping. */
        raw_peer_close(&peer);
    }
}

TEST(a_datagram_counts_only_from_the_peers_own_port_and_session) {
    peer = raw_client_open(1400);
    struct sockaddr_in target;
    int stranger = socket(AF_INET, SOCK_DGRAM, 0);
    getpeername(peer.socket, (struct sockaddr *)&target, &(socklen_t){sizeof target});
    assert_int_equal(connect(stranger, (struct sockaddr *)&target, sizeof target), 0);
    send_plain_datagram(stranger, peer.header);
    send_plain_datagram(peer.socket, peer.header ^ (1 << ENET_PROTOCOL_HEADER_SESSION_SHIFT));
    raw_peer_send_datagram(&peer, "", 0);
    send_plain_datagram(peer.socket, peer.header);
    raw_peer_poll_target(&peer);
    assert_int_equal(peer.received, 1);
    close(stranger);
    raw_peer_close(&peer);
}

TEST(a_datagram_that_cannot_be_sent_costs_the_rest_of_its_batch_nothing) {
    peer = raw_client_open(1400);
    struct sockaddr_in own;
    getsockname(peer.socket, (struct sockaddr *)&own, &(socklen_t){sizeof own});
    uint8_t data[900] = {0};
    const socket_packet batch[] = {
        {htonl(INADDR_LOOPBACK), 0, data, 10},
        {htonl(INADDR_LOOPBACK), ntohs(own.sin_port), data, sizeof data}};
    assert_int_equal(socket_batch_send(peer.target->socket, batch, COUNT_OF(batch)), sizeof data);
    assert_int_equal(largest_datagram_received(), sizeof data);
    raw_peer_close(&peer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_datagram_is_too_large_for_a_path_of_1280_whatever_the_peer_claims),
        cmocka_unit_test(no_kind_of_command_makes_either_end_hold_much_memory),
        cmocka_unit_test(packets_that_were_skipped_over_do_not_pile_up),
        cmocka_unit_test(a_few_bytes_do_not_complete_a_large_packet),
        cmocka_unit_test(fragments_of_the_smallest_mtu_are_taken),
        cmocka_unit_test(reliable_packets_that_found_no_room_arrive_when_they_are_sent_again),
        cmocka_unit_test(empty_packets_are_not_even_acknowledged),
        cmocka_unit_test(a_peer_that_acknowledges_nothing_is_dropped_before_its_queue_is_large),
        cmocka_unit_test(a_dropped_peer_is_not_reported_once_it_has_been_sent_away),
        cmocka_unit_test(a_silent_peer_is_given_ten_seconds),
        cmocka_unit_test(datagrams_that_were_overtaken_still_arrive),
        cmocka_unit_test(inputs_and_snapshots_cost_enet_no_memory_in_either_direction),
        cmocka_unit_test(a_datagram_counts_only_from_the_peers_own_port_and_session),
        cmocka_unit_test(a_datagram_that_cannot_be_sent_costs_the_rest_of_its_batch_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
