/* A loopback socket that speaks ENet's wire format by hand to one real transport, and a count of
 * the memory that ENet holds. */
#ifndef TESTS_SUPPORT_RAW_PEER_H
#define TESTS_SUPPORT_RAW_PEER_H

#include <enet/enet.h>

#include "common/udp/udp.h"

/* What one peer can make ENet hold, once all that is ready has been polled. */
enum { SERVER_HELD_MAX = 48 << 10, CLIENT_HELD_MAX = 1700 << 10 };

typedef struct raw_peer {
    transport *target;
    int socket;
    uint16_t header;    /* Names the connection to the target. */
    size_t idle_memory; /* What ENet held when the connection was new. */
    int received;       /* The packets that the target has delivered, */
    bool disconnected;  /* and whether it has reported the end. */
} raw_peer;

/* Each makes its target, and is connected to it as its only peer. */
raw_peer raw_client_open(uint32_t claimed_mtu);
raw_peer raw_server_open(uint32_t claimed_mtu);
void raw_peer_close(raw_peer *peer);

void raw_peer_send_datagram(const raw_peer *peer, const void *data, size_t size);
/* Puts the connection's header first. */
void raw_peer_send(const raw_peer *peer, const void *commands, size_t size);
/* Polls the target until its socket is empty. */
void raw_peer_poll_target(raw_peer *peer);
/* The size of the next datagram from the target, or 0 if none is waiting. */
size_t raw_peer_receive(const raw_peer *peer, uint8_t datagram[ENET_PROTOCOL_MAXIMUM_MTU]);

/* What ENet holds beyond `idle_memory`, now and at the most. */
size_t raw_peer_memory(const raw_peer *peer);
size_t raw_peer_peak_memory(const raw_peer *peer);

#endif
