/* Bytes and frames from two peers against the server's WebSockets. The game hears of a peer only
 * between its connection and its disconnection. */
#include <sys/socket.h>

#include "common/net/bits.h"
#include "common/os/io.h"
#include "common/os/tcp.h"
#include "common/udp/udp_limits.h"
#include "server/daemon/web/browser_transport.h"
#include "tests/support/fuzz.h"

enum { PEERS = 2, FRAME_HEADER_SIZE = 6, SLOTS_MAX = 512 };

static int connect_peer(transport *net) {
    int ends[2];
    int failed = socketpair(AF_UNIX, SOCK_STREAM, 0, ends);
    assert(!failed);
    browser_transport_hand_over(net, &(browser_arrival){.descriptor = ends[0]});
    return ends[1];
}

static void tick(transport *net, double now, bool connected[SLOTS_MAX]) {
    for (transport_event event; net->poll(net, now, &event);) {
        assert(connected[event.peer] == (event.type != TRANSPORT_CONNECTED));
        assert(event.size <= UDP_CLIENT_PACKET_MAX);
        connected[event.peer] = event.type != TRANSPORT_DISCONNECTED;
        if (event.type != TRANSPORT_RECEIVED)
            continue;
        net->send(net, event.peer, event.channel, event.data, event.size);
        if (*event.data == 'q') {
            net->disconnect(net, event.peer, 1);
            connected[event.peer] = false;
        }
    }
    net->flush(net);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    transport *net = browser_transport_create(PEERS, &(problem){""});
    assert(net && net->peer_count <= SLOTS_MAX);
    int peers[PEERS] = {connect_peer(net), connect_peer(net)};
    bool connected[SLOTS_MAX] = {false};
    double now = 0;
    for (bit_reader script = bits_reader(data, size < 256 ? size : 256); !script.failed;) {
        int *peer = &peers[bits_read(&script, 1)];
        uint32_t step = bits_read(&script, 3), length = bits_read(&script, 4);
        uint8_t frame[FRAME_HEADER_SIZE + 16] = {0x82, (uint8_t)(0x80 | length)};
        bits_read_bytes(&script, frame + FRAME_HEADER_SIZE, length);
        if (step == 0) {
            io_close(*peer);
            *peer = connect_peer(net);
        } else if (step == 1) {
            tcp_send(*peer, frame + FRAME_HEADER_SIZE, length);
        } else if (step < 5) {
            tcp_send(*peer, frame, FRAME_HEADER_SIZE + length);
        } else {
            tick(net, now += step == 7 ? 3 : 0.01, connected);
        }
    }
    net->destroy(net);
    io_close(peers[0]);
    io_close(peers[1]);
    return 0;
}
