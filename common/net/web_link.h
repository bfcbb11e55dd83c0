/* One end of a game connection inside a WebSocket: the framing that the page and the server share,
 * and the acknowledgements that keep datagrams from queueing. docs/network.md has the format.
 *
 * TCP loses nothing, so in a stall datagrams would pile up in the kernel and in every proxy, and
 * arrive when they are of no use. Instead each end says how many it has had, and the other sends no
 * more while one is overdue. */
#ifndef COMMON_NET_WEB_LINK_H
#define COMMON_NET_WEB_LINK_H

#include "common/net/cipher.h"
#include "common/net/message.h"

enum {
    WEB_HEADER_SIZE = 2,
    WEB_PACKET_MAX = MESSAGE_SIZE_MAX + CIPHER_OVERHEAD,
    WEB_IN_FLIGHT_MAX = 64,
};

/* The first byte of a message. The first two never change, so that any two builds can tell that
 * they differ. */
typedef enum web_message_type {
    WEB_GREETING,
    WEB_DISCONNECT,
    WEB_RELIABLE,
    WEB_DATAGRAM,
    WEB_PING,
    WEB_ACKNOWLEDGEMENT,
    WEB_MALFORMED /* It is never sent. */
} web_message_type;

typedef struct web_message {
    web_message_type type;
    uint32_t code;       /* The greeting, or the reason for disconnecting. */
    const uint8_t *data; /* The packet, which points into what was read. */
    size_t size;
} web_message;

/* An open WebSocket. Each call of `send` is one binary message. */
typedef struct web_socket web_socket;
struct web_socket {
    void (*send)(web_socket *socket, const uint8_t *data, size_t size);
    void (*close)(web_socket *socket);
};

typedef struct web_flight {
    double sent_at;
    bool is_ping;
    bool went_alone; /* Nothing of ours was ahead of it, so its delay is the path's own. */
} web_flight;

/* It starts as zeros, but for the socket. Datagrams and pings are counted, modulo 256. */
typedef struct web_link {
    web_socket *socket;
    double now;
    uint8_t sent, acknowledged, timed; /* Those from `timed` to `sent` are in `flights`. */
    uint8_t received, reported;
    bool ping_unanswered;
    double report_due, ping_due;
    double round_trip;  /* It is smoothed, and 0 until it has been measured. */
    double path_delay;  /* The round trip with nothing queued. */
    double alone_delay; /* The round trip of the last message that went alone. */
    web_flight flights[WEB_IN_FLIGHT_MAX];
} web_link;

/* For WEB_GREETING and WEB_DISCONNECT. */
void web_link_send_code(web_link *link, web_message_type type, uint32_t code);
/* Drops a datagram while the link is congested. */
void web_link_send(web_link *link, channel channel, const uint8_t *data, size_t size);
/* Says at once what has been received, which is how a ping is answered. */
void web_link_acknowledge(web_link *link);

/* Reads one message, and notes what it acknowledges. */
web_message web_link_receive(web_link *link, const uint8_t *data, size_t size);
/* Times what has been acknowledged since the last call. */
void web_link_set_time(web_link *link, double now);
/* Sends any ping or acknowledgement that is due. False if the other end has stopped answering. */
bool web_link_keep_alive(web_link *link);

bool web_link_is_congested(const web_link *link);

#endif
