/* The page's transport against the server's end of a link, through a simulated TCP stream whose
 * buffers are endless, as a proxy's may be. */
#include <math.h>
#include <string.h>

#include "client/link/web_transport.h"
#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/net/protocol.h"
#include "tests/support/check.h"

enum { STEP_HZ = 60, DATAGRAM_SIZE = 1000 };

typedef struct parcel {
    double due;
    bytes contents;
} parcel;

typedef struct stream {
    web_socket socket;
    LIST(parcel) parcels;
    int next, closes;
    double busy_until;
} stream;

/* What one end has had of the other's datagrams, each of which holds when it was sent. */
typedef struct tally {
    int count, old;
    double age;
} tally;

static struct {
    stream up, down;
    web_link server;
    transport *page;
    int steps;
    double now, round_trip, jitter, stalled_until, bytes_a_second;
    bool page_is_hidden;
    tally at_page, at_server;
    rng rng;
} wire;

static void carry(web_socket *socket, const uint8_t *data, size_t size) {
    stream *way = (stream *)socket;
    way->busy_until = fmax(way->busy_until, wire.now) + (double)size / wire.bytes_a_second;
    double delay = wire.round_trip / 2 + wire.jitter * rng_below(&wire.rng, 100) / 100;
    LIST_PUSH(way->parcels, (parcel){way->busy_until + delay, bytes_copy(data, size)});
}

static void count_close(web_socket *socket) {
    ((stream *)socket)->closes++;
}

static const bytes *arrival(stream *way) {
    bool is_due = way->next < way->parcels.count && wire.now >= wire.stalled_until &&
                  way->parcels.items[way->next].due <= wire.now;
    return is_due ? &way->parcels.items[way->next++].contents : NULL;
}

static int set_up(void **state) {
    (void)state;
    memset(&wire, 0, sizeof wire);
    wire.up.socket = wire.down.socket = (web_socket){carry, count_close};
    wire.server.socket = &wire.down.socket;
    wire.bytes_a_second = 1e9;
    wire.page = web_transport_connect(&wire.up.socket, PROTOCOL_GREETING);
    web_transport_opened(wire.page);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    wire.page->destroy(wire.page);
    assert_int_equal(wire.up.closes, 1);
    for (stream *way = &wire.up; way; way = way == &wire.up ? &wire.down : NULL) {
        for (int i = 0; i < way->parcels.count; i++)
            free(way->parcels.items[i].contents.data);
        free(way->parcels.items);
    }
    return 0;
}

static void count(tally *tally, const uint8_t *datagram) {
    double sent_at;
    memcpy(&sent_at, datagram, sizeof sent_at);
    tally->count++;
    tally->age = wire.now - sent_at;
    tally->old += tally->age > wire.round_trip / 2 + 0.1;
}

static void step_server(const uint8_t *datagram) {
    for (const bytes *got; (got = arrival(&wire.up));) {
        web_message message = web_link_receive(&wire.server, got->data, got->size);
        assert_int_not_equal(message.type, WEB_MALFORMED);
        if (message.type == WEB_PING)
            web_link_acknowledge(&wire.server);
        if (message.type == WEB_DATAGRAM)
            count(&wire.at_server, message.data);
    }
    web_link_set_time(&wire.server, wire.now);
    assert_true(web_link_keep_alive(&wire.server));
    if (wire.steps % 2)
        web_link_send(&wire.server, CHANNEL_DATAGRAM, datagram, DATAGRAM_SIZE);
}

static void step_page(const uint8_t *datagram) {
    for (const bytes *got; (got = arrival(&wire.down));)
        web_transport_receive(wire.page, got->data, got->size);
    if (wire.page_is_hidden)
        return;
    for (transport_event event; wire.page->poll(wire.page, wire.now, &event);) {
        assert_int_not_equal(event.type, TRANSPORT_DISCONNECTED);
        if (event.type == TRANSPORT_RECEIVED)
            count(&wire.at_page, event.data);
    }
    if (wire.steps % 2)
        wire.page->send(wire.page, 0, CHANNEL_DATAGRAM, datagram, sizeof(double));
}

/* Each end sends 30 datagrams a second. The tallies start afresh. */
static void run(double seconds) {
    wire.at_page = wire.at_server = (tally){0};
    for (long left = lround(seconds * STEP_HZ); left > 0; left--) {
        uint8_t datagram[DATAGRAM_SIZE] = {0};
        wire.now = (double)++wire.steps / STEP_HZ;
        memcpy(datagram, &wire.now, sizeof wire.now);
        step_server(datagram);
        step_page(datagram);
    }
}

static void assert_full_rate(void) {
    run(10);
    assert_between(wire.at_page.count, 298, 302);
    assert_between(wire.at_server.count, 298, 302);
}

TEST(a_long_or_jittery_path_gets_every_datagram_and_has_its_round_trip_measured) {
    wire.jitter = 0.03;
    const double round_trips[] = {0.4, 0.01, 0.8, 0.1};
    for (int i = 0; i < COUNT_OF(round_trips); i++) {
        wire.round_trip = round_trips[i];
        run(5);
        assert_full_rate();
        assert_near(wire.server.round_trip, wire.round_trip + 0.05, 0.05);
        assert_near(wire.page->quality(wire.page, 0).round_trip, wire.round_trip + 0.05, 0.05);
    }
}

TEST(after_a_stall_both_ends_see_the_present_and_no_backlog) {
    wire.round_trip = 0.04;
    run(3);
    for (int stall = 0; stall < 40; stall++) {
        double seconds = stall % 4 ? 1 : 5;
        wire.stalled_until = wire.now + seconds;
        run(seconds + 0.2);
        assert_between(wire.at_page.old, 1, 7);
        assert_between(wire.at_server.old, 1, 7);
        assert_between(wire.at_page.age, 0, 0.05);
        assert_between(wire.at_server.age, 0, 0.05);
        run(0.2 + rng_below(&wire.rng, 120) / 60.0);
    }
    assert_full_rate();
}

TEST(a_link_that_is_too_narrow_is_kept_full_and_builds_no_queue) {
    wire.round_trip = 0.04;
    wire.bytes_a_second = 15 * DATAGRAM_SIZE;
    run(60);
    for (int second = 0; second < 60; second++) {
        run(1);
        assert_between(wire.at_page.count, 10, 16);
        assert_between(wire.at_page.age, 0, 0.6);
    }
}

TEST(a_page_that_is_not_polled_stays_connected_and_keeps_only_the_newest) {
    run(1);
    wire.page_is_hidden = true;
    run(60);
    wire.page_is_hidden = false;
    run(1.0 / STEP_HZ);
    assert_between(wire.at_page.count, 1, 16);
    assert_between(wire.at_page.age, 0, 2);
    run(1);
    assert_full_rate();
}

static transport_event last_event(double now) {
    transport_event last = {0};
    for (transport_event event; wire.page->poll(wire.page, now, &event);)
        last = event;
    return last;
}

TEST(the_greeting_and_the_reason_travel_as_they_do_in_every_version) {
    const bytes *greeting = &wire.up.parcels.items[0].contents;
    assert_int_equal(greeting->size, 5);
    assert_memory_equal(greeting->data, ((uint8_t[]){0, PROTOCOL_VERSION, 0, 'Y', 'O'}), 5);
    web_transport_receive(wire.page, (const uint8_t[]){1, DISCONNECT_WRONG_VERSION, 0, 99, 0}, 5);
    web_transport_closed(wire.page);
    transport_event end = last_event(0);
    assert_int_equal(end.type, TRANSPORT_DISCONNECTED);
    assert_int_equal(end.code, 99 << 16 | DISCONNECT_WRONG_VERSION);
}

TEST(a_server_cannot_make_the_page_queue_or_answer_without_end) {
    static const uint8_t reliable[WEB_PACKET_MAX] = {WEB_RELIABLE};
    for (int i = 0; i < 1000; i++)
        web_transport_receive(wire.page, (const uint8_t[]){WEB_PING, 0}, 2);
    assert_between(wire.up.parcels.count, 2, 100);
    for (int i = 0; i < 12; i++)
        web_transport_receive(wire.page, reliable, sizeof reliable);
    assert_int_equal(last_event(0).type, TRANSPORT_DISCONNECTED);
}

TEST(the_page_gives_up_on_a_server_that_answers_nothing) {
    assert_int_equal(last_event(0).type, TRANSPORT_CONNECTED);
    assert_int_not_equal(last_event(9).type, TRANSPORT_DISCONNECTED);
    assert_int_equal(last_event(11).code, disconnect_code(DISCONNECT_TIMED_OUT));
}

#define WIRE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WIRE_TEST(a_long_or_jittery_path_gets_every_datagram_and_has_its_round_trip_measured),
        WIRE_TEST(after_a_stall_both_ends_see_the_present_and_no_backlog),
        WIRE_TEST(a_link_that_is_too_narrow_is_kept_full_and_builds_no_queue),
        WIRE_TEST(a_page_that_is_not_polled_stays_connected_and_keeps_only_the_newest),
        WIRE_TEST(the_greeting_and_the_reason_travel_as_they_do_in_every_version),
        WIRE_TEST(a_server_cannot_make_the_page_queue_or_answer_without_end),
        WIRE_TEST(the_page_gives_up_on_a_server_that_answers_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
