/* Raw datagrams for the real transport, as a server or as a client, and the memory that ENet holds.
 *
 * The first byte chooses the role and the MTU that is claimed. Then come steps, each a byte of
 * flags, a count, a length and that many bytes. A step is sent `count` times with rising sequence
 * numbers, so that a short input can be a flood. */
#include <enet/utility.h>

#include "common/net/message.h"
#include "tests/support/fuzz.h"
#include "tests/support/raw_peer.h"

enum {
    STEP_HEADER_SIZE = 3,
    STEP_IS_DATAGRAM = 1, /* It has no header of ours, so it can be anyone's or a new call. */
    STEP_IS_PACKED = 2,   /* It has 4 times the copies, which share datagrams. */
    STEP_IS_MENDED = 4,   /* It is made one command, with lengths that agree. */
    STEP_IS_ANSWERED = 8, /* The target sends a packet too. */
    STEP_PAUSE_SHIFT = 5, /* The rest is time for ENet's clock to skip. */
    STEP_SIZE_MAX = 1100,
    COMMANDS_MAX = 1000,
};

/* ENet is not instrumented, so the search is rewarded for each new amount of memory. */
__attribute__((used, section("__libfuzzer_extra_counters"))) static uint8_t memory_reached[2][64];

static void advance_sequence(uint8_t *commands, size_t size, size_t offset) {
    if (offset + 1 < size && ++commands[offset + 1] == 0)
        commands[offset]++;
}

/* Random bytes would seldom get past the first checks. Returns the new size. */
static size_t mend(uint8_t commands[STEP_SIZE_MAX], size_t size) {
    ENetProtocol command;
    memcpy(&command, commands, sizeof command);
    int type = command.header.command & ENET_PROTOCOL_COMMAND_MASK;
    if (type == ENET_PROTOCOL_COMMAND_NONE || type >= ENET_PROTOCOL_COMMAND_COUNT)
        type = ENET_PROTOCOL_COMMAND_SEND_FRAGMENT;
    command.header.command =
        (uint8_t)((command.header.command & ~ENET_PROTOCOL_COMMAND_MASK) | type);
    uint16_t payload = 0;
    if (type >= ENET_PROTOCOL_COMMAND_SEND_RELIABLE &&
        type != ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT &&
        type != ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE) {
        payload = (uint16_t)(size * size / 64);
        ENetProtocolSendFragment *fragment = &command.sendFragment;
        fragment->header.channelID %= CHANNEL_COUNT;
        fragment->dataLength = htons(payload); /* The unreliable commands have it there too. */
        fragment->fragmentCount = htonl(1 + ntohl(fragment->fragmentCount) % (1U << size % 21));
        fragment->fragmentNumber =
            htonl(ntohl(fragment->fragmentNumber) % ntohl(fragment->fragmentCount));
        fragment->totalLength = htonl(payload + ntohl(fragment->totalLength) % MAP_CHUNK_SIZE);
        fragment->fragmentOffset = 0;
        if (type == ENET_PROTOCOL_COMMAND_SEND_RELIABLE)
            command.sendReliable.dataLength = htons(payload);
    }
    memcpy(commands, &command, sizeof command);
    return enet_protocol_command_size(command.header.command) + payload;
}

static void send_step(raw_peer *peer, int flags, int count, const uint8_t *data, size_t size) {
    uint8_t commands[STEP_SIZE_MAX] = {0};
    uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU - sizeof(ENetProtocolHeader)];
    memcpy(commands, data, size);
    if (flags & STEP_IS_MENDED)
        size = mend(commands, size);
    size_t used = 0;
    int sends = 0;
    while (count-- > 0) {
        memcpy(datagram + used, commands, size);
        used += size;
        advance_sequence(commands, size, offsetof(ENetProtocol, header.reliableSequenceNumber));
        if ((*commands & ENET_PROTOCOL_COMMAND_MASK) != ENET_PROTOCOL_COMMAND_SEND_RELIABLE)
            advance_sequence(commands, size,
                             offsetof(ENetProtocol, sendFragment.startSequenceNumber));
        if (flags & STEP_IS_PACKED && count > 0 && used + size <= sizeof datagram)
            continue;
        (flags & STEP_IS_DATAGRAM ? raw_peer_send_datagram : raw_peer_send)(peer, datagram, used);
        used = 0;
        if (++sends % 16 == 0) /* The target is polled before its socket overflows. */
            raw_peer_poll_target(peer);
    }
    raw_peer_poll_target(peer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum {
        UNPOLLED_MAX = 256 << 10, /* What 16 datagrams take until they are delivered. */
        BACKLOG_MAX = UDP_BACKLOG_MAX + UDP_BACKLOG_MAX / 8, /* A small MTU costs more. */
    };
    static const uint8_t answer[MESSAGE_SIZE_MAX];
    if (size == 0)
        return 0;
    bool is_server = *data & 1;
    raw_peer peer = (is_server ? raw_client_open : raw_server_open)(32U * *data);
    size_t held_max = is_server ? SERVER_HELD_MAX : CLIENT_HELD_MAX;
    size_t backlog_max = 0;
    for (size_t at = 1, copies = 0; at + STEP_HEADER_SIZE < size && copies < COMMANDS_MAX;) {
        int flags = data[at], count = 1 + data[at + 1];
        size_t length = 1 + data[at + 2] % UINT8_MAX;
        at += STEP_HEADER_SIZE;
        length = length < size - at ? length : size - at;
        enet_time_set(enet_time_get() + 100 * (uint32_t)(flags >> STEP_PAUSE_SHIFT));
        if (flags & STEP_IS_ANSWERED && !peer.disconnected) {
            peer.target->send(peer.target, 0, CHANNEL_RELIABLE, answer, 192 * (size_t)count);
            backlog_max = ENET_MIN(backlog_max + 400 * (size_t)count, BACKLOG_MAX);
        }
        count *= flags & STEP_IS_PACKED ? 4 : 1;
        send_step(&peer, flags, count, data + at, length);
        copies += (size_t)count;
        at += length;

        memory_reached[is_server][ENET_MIN(32 * raw_peer_memory(&peer) / held_max, 63)] = 1;
        assert(raw_peer_memory(&peer) <= held_max + backlog_max);
        assert(raw_peer_peak_memory(&peer) <= held_max + backlog_max + UNPOLLED_MAX);
        uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU];
        for (size_t sent; (sent = raw_peer_receive(&peer, datagram));)
            assert(sent <= UDP_PAYLOAD_MAX);
    }
    raw_peer_close(&peer);
    return 0;
}
