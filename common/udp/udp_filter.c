#include "common/udp/udp_filter.h"

#include <string.h>

#include "common/net/transport.h"
#include "common/udp/udp_limits.h"

enum {
    FRAGMENT_SIZE_MIN =
        ENET_PROTOCOL_MINIMUM_MTU - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment),
    /* A packet that is older than this might be taken for an early one. */
    RESENT_AGE_MAX = 4 * ENET_PEER_RELIABLE_WINDOW_SIZE,
};

/* The commands that an honest peer sends. Sequenced unreliable ones are not among them, because
 * ENet keeps any number of those behind a reliable packet that never comes. */
static const uint8_t command_sizes[ENET_PROTOCOL_COMMAND_MASK + 1] = {
    [ENET_PROTOCOL_COMMAND_ACKNOWLEDGE] = sizeof(ENetProtocolAcknowledge),
    [ENET_PROTOCOL_COMMAND_VERIFY_CONNECT] = sizeof(ENetProtocolVerifyConnect),
    [ENET_PROTOCOL_COMMAND_DISCONNECT] = sizeof(ENetProtocolDisconnect),
    [ENET_PROTOCOL_COMMAND_PING] = sizeof(ENetProtocolPing),
    [ENET_PROTOCOL_COMMAND_SEND_RELIABLE] = sizeof(ENetProtocolSendReliable),
    [ENET_PROTOCOL_COMMAND_SEND_FRAGMENT] = sizeof(ENetProtocolSendFragment),
    [ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED] = sizeof(ENetProtocolSendUnsequenced),
    [ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT] = sizeof(ENetProtocolBandwidthLimit),
    [ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE] = sizeof(ENetProtocolThrottleConfigure),
};

typedef struct filter {
    ENetPeer *peer;
    bool is_server;
    size_t early_packets; /* How many early packets this datagram has offered so far. */
    bool has_unsequenced;
} filter;

static int command_type(const ENetProtocol *command) {
    return command->header.command & ENET_PROTOCOL_COMMAND_MASK;
}

static size_t payload_size(const ENetProtocol *command) {
    switch (command_type(command)) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE: return ntohs(command->sendReliable.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT: return ntohs(command->sendFragment.dataLength);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED: return ntohs(command->sendUnsequenced.dataLength);
    default: return 0;
    }
}

/* Returns its size with its payload, or 0 if it is unknown or cut short. */
static size_t read_command(const uint8_t *data, size_t left, ENetProtocol *command) {
    size_t size = left > 0 ? command_sizes[*data & ENET_PROTOCOL_COMMAND_MASK] : 0;
    if (size == 0 || size > left)
        return 0;
    memcpy(command, data, size);
    size += payload_size(command);
    return size <= left ? size : 0;
}

static bool is_packet_on(const filter *self, const ENetProtocol *command, channel channel) {
    return command->header.channelID == channel && channel < self->peer->channelCount &&
           payload_size(command) > 0;
}

/* The next packet always passes, or a full queue would never move. So does one that has been
 * delivered already, which ENet only acknowledges again. */
static bool has_room_for(filter *self, uint16_t sequence) {
    ENetChannel *reliable = &self->peer->channels[CHANNEL_RELIABLE];
    uint16_t ahead = (uint16_t)(sequence - reliable->incomingReliableSequenceNumber);
    return ahead <= 1 || ahead > UINT16_MAX - RESENT_AGE_MAX ||
           enet_list_size(&reliable->incomingReliableCommands) + self->early_packets++ <
               UDP_EARLY_PACKETS_MAX;
}

/* A packet is split into full datagrams and a remainder, so a few bytes cannot complete a large
 * one. */
static bool is_honest_fragment(const ENetProtocolSendFragment *fragment) {
    uint32_t count = ntohl(fragment->fragmentCount), total = ntohl(fragment->totalLength);
    bool is_last = ntohl(fragment->fragmentNumber) == count - 1;
    return count > total / UDP_PAYLOAD_MAX && count <= total / FRAGMENT_SIZE_MIN + 1 &&
           (is_last || ntohs(fragment->dataLength) >= FRAGMENT_SIZE_MIN);
}

/* ENet numbers unsequenced packets in windows of 1,024, and once one window has begun it drops
 * stragglers from the last. The cipher has a better guard against repeats. */
static void open_window_for(ENetPeer *peer, uint16_t group) {
    uint16_t window = (uint16_t)(group - group % ENET_PEER_UNSEQUENCED_WINDOW_SIZE);
    if (window == peer->incomingUnsequencedGroup)
        return;
    peer->incomingUnsequencedGroup = window;
    memset(peer->unsequencedWindow, 0, sizeof peer->unsequencedWindow);
}

static bool admit(filter *self, const ENetProtocol *command) {
    switch (command_type(command)) {
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
        return is_packet_on(self, command, CHANNEL_RELIABLE) &&
               has_room_for(self, ntohs(command->header.reliableSequenceNumber));
    case ENET_PROTOCOL_COMMAND_SEND_FRAGMENT: /* All that a client says fits in a datagram. */
        return !self->is_server && is_packet_on(self, command, CHANNEL_RELIABLE) &&
               is_honest_fragment(&command->sendFragment) &&
               has_room_for(self, ntohs(command->sendFragment.startSequenceNumber));
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
        if (!is_packet_on(self, command, CHANNEL_DATAGRAM))
            return false;
        if (!self->has_unsequenced)
            open_window_for(self->peer, ntohs(command->sendUnsequenced.unsequencedGroup));
        return self->has_unsequenced = true;
    default: return true;
    }
}

/* Only the refused commands go, for a packet that is sent again may share its datagram with ones
 * that there is no room for. Returns the new size. */
static size_t keep_admitted(filter *self, uint8_t *commands, size_t size) {
    size_t kept = 0, offset = 0;
    for (int i = 0; i < ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS; i++) {
        ENetProtocol command = {0};
        size_t length = read_command(commands + offset, size - offset, &command);
        if (length == 0)
            break;
        if (admit(self, &command)) {
            if (kept != offset)
                memmove(commands + kept, commands + offset, length);
            kept += length;
        }
        offset += length;
    }
    return kept;
}

static ENetPeer *find_sender(const ENetHost *host, size_t index) {
    ENetPeer *peer = index < host->peerCount ? &host->peers[index] : NULL;
    return peer && peer->address.host == host->receivedAddress.host &&
                   peer->address.port == host->receivedAddress.port
               ? peer
               : NULL;
}

udp_verdict udp_filter(ENetHost *host, bool is_server) {
    uint8_t *data = host->receivedData;
    size_t size = host->receivedDataLength;
    if (size <= sizeof(ENetProtocolHeader))
        return UDP_DROP;
    unsigned header = (unsigned)data[0] << 8 | data[1];
    size_t index = header & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    size_t start = header & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME
                       ? sizeof(ENetProtocolHeader)
                       : offsetof(ENetProtocolHeader, sentTime);
    if (header & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED)
        return UDP_DROP;
    if (index == ENET_PROTOCOL_MAXIMUM_PEER_ID) {
        bool calls = (data[start] & ENET_PROTOCOL_COMMAND_MASK) == ENET_PROTOCOL_COMMAND_CONNECT &&
                     size == start + sizeof(ENetProtocolConnect);
        return is_server && calls ? UDP_PASS_CONNECT : UDP_DROP;
    }
    filter self = {.peer = find_sender(host, index), .is_server = is_server};
    if (!self.peer)
        return UDP_DROP;
    host->receivedDataLength = start + keep_admitted(&self, data + start, size - start);
    return UDP_PASS;
}
