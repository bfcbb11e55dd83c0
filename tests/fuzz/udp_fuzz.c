/* Raw datagrams for the real transport, as a server or as a client, and the memory that ENet holds.
 *
 * The first byte chooses the role and the MTU that is claimed. Then come steps, each a byte of
 * flags, a count, a length and that many bytes. A step is sent `count` times with rising sequence
 * numbers, so that a short input can be a flood. */
#include "common/net/message.h"
#include "tests/support/fuzz.h"
#include "tests/support/raw_peer.h"

enum {
    STEP_HEADER_SIZE = 3,
    STEP_IS_DATAGRAM = 1, /* It has no header of ours, so it can be anyone's or a new call. */
    STEP_IS_PACKED = 2,   /* Its copies share datagrams. */
    STEP_IS_ANSWERED = 4, /* The target sends a packet too. */
    STEP_PAUSE_SHIFT = 5, /* The rest is time for ENet's clock to skip. */
    SENDS_MAX = 1000,
};

static void advance_sequence(uint8_t *commands, size_t size, size_t offset) {
    if (offset + 1 < size && ++commands[offset + 1] == 0)
        commands[offset]++;
}

/* Returns how many datagrams it sent. */
static int send_step(raw_peer *peer, int flags, int count, const uint8_t *data, size_t size) {
    uint8_t commands[UINT8_MAX], datagram[ENET_PROTOCOL_MAXIMUM_MTU - sizeof(ENetProtocolHeader)];
    memcpy(commands, data, size);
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
        if (++sends % 16 == 0) /* Before the socket overflows. */
            raw_peer_poll_target(peer);
    }
    raw_peer_poll_target(peer);
    return sends;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { UNPOLLED_MAX = 256 << 10 }; /* What 16 datagrams take until they are delivered. */
    static const uint8_t answer[MESSAGE_SIZE_MAX];
    if (size == 0)
        return 0;
    bool is_server = *data & 1;
    raw_peer peer = (is_server ? raw_client_open : raw_server_open)(32U * *data);
    size_t held_max = is_server ? 2 * SERVER_HELD_MAX : CLIENT_HELD_MAX; /* It has two slots. */
    size_t backlog_max = 0;
    for (size_t at = 1, sends = 0; at + STEP_HEADER_SIZE < size && sends < SENDS_MAX;) {
        int flags = data[at], count = 1 + data[at + 1];
        size_t length = 1 + data[at + 2] % UINT8_MAX;
        at += STEP_HEADER_SIZE;
        length = length < size - at ? length : size - at;
        enet_time_set(enet_time_get() + 100 * (uint32_t)(flags >> STEP_PAUSE_SHIFT));
        if (flags & STEP_IS_ANSWERED && !peer.disconnected) {
            peer.target->send(peer.target, 0, CHANNEL_RELIABLE, answer, 192 * (size_t)count);
            backlog_max = UDP_BACKLOG_MAX + UDP_BACKLOG_MAX / 8; /* A small MTU costs more. */
        }
        sends += (size_t)send_step(&peer, flags, count, data + at, length);
        at += length;

        assert(raw_peer_memory(&peer) <= held_max + backlog_max);
        assert(raw_peer_peak_memory(&peer) <= held_max + backlog_max + UNPOLLED_MAX);
        uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU];
        for (size_t sent; (sent = raw_peer_receive(&peer, datagram));)
            assert(sent <= UDP_PAYLOAD_MAX);
    }
    raw_peer_close(&peer);
    return 0;
}
