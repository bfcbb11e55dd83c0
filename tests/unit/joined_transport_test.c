/* UDP and WebSocket peers behind one transport, over real sockets. */
#include <arpa/inet.h>
#include <poll.h>

#include "common/net/protocol.h"
#include "common/os/io.h"
#include "common/os/process.h"
#include "common/os/tcp.h"
#include "common/udp/udp.h"
#include "server/daemon/web/browser_transport.h"
#include "server/daemon/web/joined_transport.h"
#include "tests/support/check.h"

enum { PEERS = 2, PATIENCE_MS = 60000 };

static transport *browsers, *joined;
static udp_address address;

static int set_up(void **state) {
    (void)state;
    problem why;
    address = (udp_address){.host = htonl(INADDR_LOOPBACK)};
    browsers = browser_transport_create(PEERS, &why);
    joined = joined_transport_create(udp_listen(&address, PEERS, &why), browsers, &why);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    joined->destroy(joined);
    return 0;
}

static bool wakes_within(int milliseconds) {
    return poll(&(struct pollfd){joined->socket, POLLIN, 0}, 1, milliseconds) == 1;
}

/* Returns the last event, after as many ticks as there is something to wake for. */
static transport_event serve(void) {
    transport_event last = {.peer = -1};
    assert_true(wakes_within(PATIENCE_MS));
    while (wakes_within(0)) {
        for (transport_event event; joined->poll(joined, 0, &event);)
            last = event;
        joined->flush(joined);
    }
    return last;
}

/* Returns the browser's end. */
static int greet_from_browser(void) {
    static const uint8_t greeting[] = {0x82, 0x85, 0, 0, 0, 0, 0, 7, 0, 0, 0};
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    browser_transport_hand_over(browsers, &(browser_arrival){.descriptor = ends[0]});
    assert_int_equal(serve().peer, -1);
    tcp_send(ends[1], greeting, sizeof greeting);
    return ends[1];
}

TEST(either_kind_of_peer_ends_a_wait_and_both_share_one_set_of_numbers) {
    int first = greet_from_browser();
    transport_event event = serve();
    assert_true(event.type == TRANSPORT_CONNECTED && event.peer == 0 && event.code == 7);

    transport *native = udp_connect(address, PROTOCOL_GREETING, &(problem){""});
    for (event.peer = -1; event.peer < 0; event = serve())
        while (!wakes_within(1))
            native->poll(native, process_now(), &(transport_event){0});
    assert_true(event.type == TRANSPORT_CONNECTED && event.peer == 1);
    assert_true(joined->quality(joined, 0).is_browser && !joined->quality(joined, 1).is_browser);

    int refused = greet_from_browser();
    assert_int_equal(serve().peer, -1);
    uint8_t answer[4];
    assert_int_equal(tcp_receive(refused, answer, sizeof answer), sizeof answer);
    assert_int_equal(answer[3], DISCONNECT_FULL);

    io_close(first);
    assert_int_equal(serve().type, TRANSPORT_DISCONNECTED);
    int next = greet_from_browser();
    assert_int_equal(serve().peer, 0);
    native->destroy(native);
    io_close(refused);
    io_close(next);
}

TEST(a_browser_that_reads_nothing_is_congested_and_then_dropped) {
    static const uint8_t chunk[32 << 10];
    int browser = greet_from_browser();
    serve();
    bool was_congested = false;
    transport_event event;
    for (size_t sent = 0; !joined->poll(joined, 0, &event); sent += sizeof chunk) {
        assert_true(sent < 2 << 20);
        was_congested |= joined->quality(joined, 0).congested;
        joined->send(joined, 0, CHANNEL_RELIABLE, chunk, sizeof chunk);
        joined->flush(joined);
    }
    assert_true(was_congested && event.type == TRANSPORT_DISCONNECTED);
    io_close(browser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            either_kind_of_peer_ends_a_wait_and_both_share_one_set_of_numbers, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_browser_that_reads_nothing_is_congested_and_then_dropped,
                                        set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
