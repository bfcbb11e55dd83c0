/* A server's messages against the page's transport. Nothing comes after a disconnection. */
#include "client/link/web_transport.h"
#include "common/net/bits.h"
#include "tests/support/fuzz.h"

static void check_sent(web_socket *socket, const uint8_t *data, size_t size) {
    (void)socket;
    assert(size >= WEB_HEADER_SIZE && *data < WEB_MALFORMED);
}

static void ignore_close(web_socket *socket) {
    (void)socket;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    web_socket socket = {check_sent, ignore_close};
    transport *net = web_transport_connect(&socket, 1);
    web_transport_opened(net);
    bool has_ended = false;
    double now = 0;
    for (bit_reader script = bits_reader(data, size); !script.failed;) {
        uint8_t raw[16] = {0};
        size_t length = bits_read(&script, 4);
        uint32_t step = bits_read(&script, 4);
        bits_read_bytes(&script, raw, length);
        bytes message = bytes_copy(raw, length);
        web_transport_receive(net, message.data, message.size);
        free(message.data);
        if (step & 1)
            net->send(net, 0, step & 2 ? CHANNEL_DATAGRAM : CHANNEL_RELIABLE, raw, length);
        now += step & 4 ? 0.5 : 0;
        for (transport_event event; step & 8 && net->poll(net, now, &event);) {
            assert(!has_ended && event.size < sizeof raw);
            has_ended = event.type == TRANSPORT_DISCONNECTED;
        }
    }
    net->destroy(net);
    return 0;
}
