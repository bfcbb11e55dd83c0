/* How packets travel. The game sees only this, so tests can put a simulated link in ENet's place.
 */
#ifndef COMMON_NET_TRANSPORT_H
#define COMMON_NET_TRANSPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TRANSPORT_PEERS_MAX = 4095 }; /* ENet numbers its peers with 12 bits. */

typedef enum channel {
    CHANNEL_RELIABLE, /* In order, and larger than a datagram if need be. */
    CHANNEL_DATAGRAM, /* May be lost, repeated or reordered. */
    CHANNEL_COUNT
} channel;

typedef enum transport_event_type {
    TRANSPORT_CONNECTED,
    TRANSPORT_RECEIVED,
    TRANSPORT_DISCARDED, /* It was a repeat, a forgery, or the transport's own business. */
    TRANSPORT_DISCONNECTED
} transport_event_type;

typedef struct transport_event {
    transport_event_type type;
    int peer;      /* From 0 to `peer_count` - 1. A client's server is 0. */
    uint32_t code; /* The greeting or the reason for disconnecting. */
    channel channel;
    const uint8_t *data; /* Valid until the next poll. */
    size_t size;
    const char *explanation; /* Why this end broke off the connection, if it did. */
} transport_event;

typedef struct peer_quality {
    size_t datagram_max; /* A larger one is not sent. */
    double round_trip;   /* In seconds. */
    uint32_t address;    /* IPv4, in network order. */
    bool congested;      /* A datagram would not be sent now, so there is no use in writing one. */
    bool is_browser;
    bool behind_proxy; /* The address may be a proxy's, and so that of many strangers. */
} peer_quality;

static inline bool address_is_loopback(uint32_t address) {
    return *(const uint8_t *)&address == 127;
}

/* Browsers and tunnels on the server's own machine must not pass for the host's own programs. So
 * where those are 127.A.B.C, these are the reserved 240.A.B.C. */
static inline uint32_t address_of_local_browser(uint32_t loopback) {
    *(uint8_t *)&loopback = 240;
    return loopback;
}
static inline bool address_is_local_browser(uint32_t address) {
    return address == address_of_local_browser(address);
}

enum {
    DATAGRAM_BATCH_MAX = 32,
    /* UDP leaves this for a packet. No transport takes more, so nobody is shown more than others.
     */
    DATAGRAM_SIZE_MAX = 1222
};

typedef struct outgoing_datagram {
    int peer;
    const uint8_t *data;
    size_t size;
} outgoing_datagram;

typedef struct transport transport;
struct transport {
    int peer_count;
    /* A descriptor that is readable when something may have arrived. Not every transport has one.
     */
    int socket;
    uint64_t bytes_in, bytes_out;
    /* So many were sent for all but CHANNEL_DATAGRAM: for messages, acknowledgements and pings. */
    uint64_t other_datagrams_out;
    /* Only a secure transport counts these, because it numbers its datagrams. */
    uint64_t datagrams_due, datagrams_in;

    /* False when nothing more is waiting. Never blocks. */
    bool (*poll)(transport *net, double now, transport_event *event);
    void (*send)(transport *net, int peer, channel channel, const uint8_t *data, size_t size);
    /* Call it through transport_send_batch. It is NULL if `send` does as well. */
    void (*send_batch)(transport *net, const outgoing_datagram *batch, int count);
    void (*flush)(transport *net);
    /* No more events come from this peer. */
    void (*disconnect)(transport *net, int peer, uint32_t code);
    peer_quality (*quality)(const transport *net, int peer);
    void (*destroy)(transport *net);
};

/* Sends up to DATAGRAM_BATCH_MAX packets on CHANNEL_DATAGRAM. Several threads may call this and
 * `quality` at once, if each has its own peers and nothing else is done to the transport. */
void transport_send_batch(transport *net, const outgoing_datagram *batch, int count);

#endif
