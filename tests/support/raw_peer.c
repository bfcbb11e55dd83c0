#include "tests/support/raw_peer.h"

#include <assert.h>
#include <malloc.h>
#include <poll.h>
#include <string.h>

#include "common/net/protocol.h"

enum { PATIENCE_MS = 60000, HEADER_SIZE = sizeof(ENetProtocolHeader) };

static size_t memory, peak_memory;

static void *counted_malloc(size_t size) {
    void *block = malloc(size);
    memory += malloc_usable_size(block);
    peak_memory = memory > peak_memory ? memory : peak_memory;
    return block;
}

static void counted_free(void *block) {
    memory -= malloc_usable_size(block);
    free(block);
}

static void require(bool holds) {
    assert(holds);
}

static bool is_readable(int socket, int wait_ms) {
    return poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, wait_ms) > 0;
}

static raw_peer open_socket(udp_address *address) {
    ENetCallbacks counting = {.malloc = counted_malloc, .free = counted_free};
    require(enet_initialize_with_callbacks(ENET_VERSION, &counting) == 0);
    raw_peer peer = {.socket = socket(AF_INET, SOCK_DGRAM, 0)};
    struct sockaddr_in local = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    require(bind(peer.socket, (struct sockaddr *)&local, sizeof local) == 0);
    require(getsockname(peer.socket, (struct sockaddr *)&local, &(socklen_t){sizeof local}) == 0);
    *address = (udp_address){local.sin_addr.s_addr, ntohs(local.sin_port)};
    return peer;
}

/* Returns the first command of the next datagram, and from then on talks only to its sender. */
static ENetProtocol await_command(const raw_peer *peer, uint16_t *sent_time) {
    uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU] = {0};
    struct sockaddr_in sender;
    require(is_readable(peer->socket, PATIENCE_MS));
    require(recvfrom(peer->socket, datagram, sizeof datagram, 0, (struct sockaddr *)&sender,
                     &(socklen_t){sizeof sender}) > HEADER_SIZE);
    require(connect(peer->socket, (struct sockaddr *)&sender, sizeof sender) == 0);
    ENetProtocol command;
    memcpy(&command, datagram + HEADER_SIZE, sizeof command);
    memcpy(sent_time, datagram + offsetof(ENetProtocolHeader, sentTime), sizeof *sent_time);
    return command;
}

static void deliver(raw_peer *peer, const void *command, size_t size) {
    raw_peer_send(peer, command, size);
    require(is_readable(peer->target->socket, PATIENCE_MS));
    raw_peer_poll_target(peer);
    peer->idle_memory = peak_memory = memory;
}

raw_peer raw_client_open(uint32_t claimed_mtu) {
    udp_address address;
    raw_peer peer = open_socket(&address);
    address.port = 0;
    peer.target = udp_listen(&address, 1, &(problem){0});
    struct sockaddr_in server = {
        .sin_family = AF_INET, .sin_port = htons(address.port), .sin_addr = {address.host}};
    require(connect(peer.socket, (struct sockaddr *)&server, sizeof server) == 0);

    ENetProtocolConnect call = {
        .header = {ENET_PROTOCOL_COMMAND_CONNECT | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE, 0xff,
                   htons(1)},
        .mtu = htonl(claimed_mtu),
        .channelCount = htonl(CHANNEL_COUNT),
        .data = htonl(PROTOCOL_GREETING)};
    peer.header = ENET_PROTOCOL_MAXIMUM_PEER_ID;
    deliver(&peer, &call, sizeof call);

    uint16_t sent_time;
    ENetProtocolVerifyConnect answer = await_command(&peer, &sent_time).verifyConnect;
    peer.header = (uint16_t)(ntohs(answer.outgoingPeerID) |
                             answer.outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT);
    ENetProtocolAcknowledge thanks = {
        {ENET_PROTOCOL_COMMAND_ACKNOWLEDGE, 0xff, htons(1)}, htons(1), sent_time};
    deliver(&peer, &thanks, sizeof thanks);
    return peer;
}

raw_peer raw_server_open(uint32_t claimed_mtu) {
    udp_address address;
    raw_peer peer = open_socket(&address);
    peer.target = udp_connect(address, PROTOCOL_GREETING, &(problem){0});
    peer.target->flush(peer.target);

    /* The answer is laid out as the call is, and must repeat most of it. */
    ENetProtocolVerifyConnect answer = await_command(&peer, &(uint16_t){0}).verifyConnect;
    answer.header.command = ENET_PROTOCOL_COMMAND_VERIFY_CONNECT;
    answer.incomingSessionID = answer.outgoingSessionID = 0;
    answer.mtu = htonl(claimed_mtu);
    deliver(&peer, &answer, sizeof answer);
    return peer;
}

void raw_peer_close(raw_peer *peer) {
    peer->target->destroy(peer->target);
    close(peer->socket);
}

void raw_peer_send_datagram(const raw_peer *peer, const void *data, size_t size) {
    require(send(peer->socket, data, size, 0) == (ssize_t)size);
}

void raw_peer_send(const raw_peer *peer, const void *commands, size_t size) {
    uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU];
    ENetProtocolHeader header = {.peerID =
                                     htons(peer->header | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME)};
    require(size <= sizeof datagram - sizeof header);
    memcpy(datagram, &header, sizeof header);
    memcpy(datagram + sizeof header, commands, size);
    raw_peer_send_datagram(peer, datagram, sizeof header + size);
}

void raw_peer_poll_target(raw_peer *peer) {
    do {
        transport_event event;
        while (peer->target->poll(peer->target, enet_time_get() / 1000.0, &event)) {
            peer->received += event.type == TRANSPORT_RECEIVED;
            peer->disconnected |= event.type == TRANSPORT_DISCONNECTED;
        }
    } while (is_readable(peer->target->socket, 0));
}

size_t raw_peer_receive(const raw_peer *peer, uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU]) {
    ssize_t size = recv(peer->socket, datagram, ENET_PROTOCOL_MAXIMUM_MTU, MSG_DONTWAIT);
    return size > 0 ? (size_t)size : 0;
}

size_t raw_peer_memory(const raw_peer *peer) {
    return memory > peer->idle_memory ? memory - peer->idle_memory : 0;
}

size_t raw_peer_peak_memory(const raw_peer *peer) {
    return peak_memory - peer->idle_memory;
}
