#include "common/net/web_link.h"

#include <math.h>

#include "common/net/bits.h"

enum { CODE_MESSAGE_SIZE = 5, PING_SECONDS = 2, TIMEOUT_SECONDS = 10 };

/* An acknowledgement waits this long for a packet to ride on. One comes every 33 ms in play. */
static const double report_seconds = 0.05;
/* This allows for that wait, for a frame at each end, and for some jitter. */
static const double grace_seconds = 0.125;

static int in_flight(const web_link *link) {
    return (uint8_t)(link->sent - link->timed);
}

static double longest_wait(const web_link *link) {
    return in_flight(link) ? link->now - link->flights[link->timed % WEB_IN_FLIGHT_MAX].sent_at : 0;
}

/* The last place is kept for a ping, which a page answers even while it is not being polled. */
bool web_link_is_congested(const web_link *link) {
    return in_flight(link) >= WEB_IN_FLIGHT_MAX - 1 ||
           longest_wait(link) > 1.25 * link->path_delay + grace_seconds;
}

void web_link_send_code(web_link *link, web_message_type type, uint32_t code) {
    uint8_t message[CODE_MESSAGE_SIZE];
    bit_writer out = bits_writer(message, sizeof message);
    bits_write(&out, type, 8);
    bits_write(&out, code, 32);
    link->socket->send(link->socket, message, bits_finish(&out, message));
}

static void send_message(web_link *link, web_message_type type, const uint8_t *data, size_t size) {
    if (type == WEB_DATAGRAM || type == WEB_PING) {
        link->flights[link->sent % WEB_IN_FLIGHT_MAX] =
            (web_flight){link->now, type == WEB_PING, in_flight(link) == 0};
        link->sent++;
    }
    uint8_t message[WEB_HEADER_SIZE + WEB_PACKET_MAX];
    message[0] = (uint8_t)type;
    message[1] = link->reported = link->received;
    if (size > 0)
        memcpy(message + WEB_HEADER_SIZE, data, size);
    link->socket->send(link->socket, message, WEB_HEADER_SIZE + size);
}

void web_link_acknowledge(web_link *link) {
    send_message(link, WEB_ACKNOWLEDGEMENT, NULL, 0);
}

void web_link_send(web_link *link, channel channel, const uint8_t *data, size_t size) {
    if (size == 0 || size > (channel == CHANNEL_RELIABLE ? WEB_PACKET_MAX : DATAGRAM_SIZE_MAX))
        return;
    if (channel == CHANNEL_RELIABLE)
        send_message(link, WEB_RELIABLE, data, size);
    else if (!web_link_is_congested(link))
        send_message(link, WEB_DATAGRAM, data, size);
    else if (link->reported != link->received) /* The other end may be waiting for this. */
        web_link_acknowledge(link);
}

static bool has_valid_size(web_message_type type, size_t size) {
    switch (type) {
    case WEB_GREETING:
    case WEB_DISCONNECT: return size == CODE_MESSAGE_SIZE;
    case WEB_RELIABLE: return size > WEB_HEADER_SIZE && size <= WEB_HEADER_SIZE + WEB_PACKET_MAX;
    case WEB_DATAGRAM: return size > WEB_HEADER_SIZE && size <= WEB_HEADER_SIZE + DATAGRAM_SIZE_MAX;
    case WEB_PING:
    case WEB_ACKNOWLEDGEMENT: return size == WEB_HEADER_SIZE;
    default: return false;
    }
}

web_message web_link_receive(web_link *link, const uint8_t *data, size_t size) {
    bit_reader in = bits_reader(data, size);
    web_message_type type = (web_message_type)bits_read(&in, 8);
    if (!has_valid_size(type, size))
        return (web_message){.type = WEB_MALFORMED};
    if (type == WEB_GREETING || type == WEB_DISCONNECT)
        return (web_message){type, .code = bits_read(&in, 32)};

    uint8_t acknowledged = (uint8_t)bits_read(&in, 8);
    if ((uint8_t)(acknowledged - link->acknowledged) > (uint8_t)(link->sent - link->acknowledged))
        return (web_message){.type = WEB_MALFORMED};
    link->acknowledged = acknowledged;
    if (type == WEB_DATAGRAM || type == WEB_PING) {
        if (link->reported == link->received)
            link->report_due = link->now + report_seconds;
        link->received++;
    }
    return (web_message){type, .data = data + WEB_HEADER_SIZE, .size = size - WEB_HEADER_SIZE};
}

/* The path's delay rises only when two messages in a row went alone and were slow. So neither one
 * stall nor a queue of our own making is mistaken for a longer path. */
static void time_flight(web_link *link, const web_flight *flight) {
    double delay = link->now - flight->sent_at;
    if (flight->went_alone) {
        link->path_delay = link->alone_delay > 0 ? fmin(delay, link->alone_delay) : delay;
        link->alone_delay = delay;
    }
    link->path_delay = fmin(link->path_delay, delay);
    if (flight->is_ping) {
        link->round_trip = link->round_trip > 0 ? (link->round_trip + delay) / 2 : delay;
        link->ping_unanswered = false;
    }
}

void web_link_set_time(web_link *link, double now) {
    link->now = now;
    for (; link->timed != link->acknowledged; link->timed++)
        time_flight(link, &link->flights[link->timed % WEB_IN_FLIGHT_MAX]);
}

bool web_link_keep_alive(web_link *link) {
    if (link->now >= link->ping_due && !link->ping_unanswered) {
        link->ping_due = link->now + PING_SECONDS;
        link->ping_unanswered = true;
        send_message(link, WEB_PING, NULL, 0);
    } else if (link->reported != link->received && link->now >= link->report_due) {
        web_link_acknowledge(link);
    }
    return longest_wait(link) < TIMEOUT_SECONDS;
}
