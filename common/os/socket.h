/* IPv4 addresses, and the few uses of sockets that no library covers. A host is an IPv4 address
 * whose bytes lie in the order in which they are written. Every failure leaves its cause in
 * `errno`, and io_close closes a socket. */
#ifndef COMMON_OS_SOCKET_H
#define COMMON_OS_SOCKET_H

#include <stdbool.h>

#include "common/base/memory.h"

enum { SOCKET_HOST_TEXT_SIZE = 16 };
void socket_host_to_text(uint32_t host, char text[SOCKET_HOST_TEXT_SIZE]);
/* False unless it is four numbers with dots between them. */
bool socket_host_from_text(const char *text, uint32_t *host);
bool socket_ipv6_from_text(const char *text, uint8_t host[16]);

/* A `struct sockaddr_in`, for a library that takes or gives one. */
typedef struct socket_address {
    uint32_t opaque[4];
} socket_address;
socket_address socket_address_of(uint32_t host, uint16_t port);
uint32_t socket_address_host(const void *address);

/* Ends a connection in both directions, but leaves the descriptor for its owner to close. */
void socket_shut_down(int descriptor);

/* Opens a UDP socket that may broadcast and does not block. Returns its descriptor, or -1. */
int socket_open_broadcast(void);
bool socket_send(int descriptor, uint32_t host, uint16_t port, const void *data, size_t size);

typedef struct socket_datagram {
    uint32_t host;
    uint16_t port;
    size_t size;
    double age; /* How many seconds it lay in the socket before it was read. */
} socket_datagram;
/* False if none is waiting. A datagram that is larger than `capacity` is cut short. */
bool socket_receive(int descriptor, void *data, size_t capacity, socket_datagram *received);

typedef LIST(uint32_t) socket_host_list;
/* Adds the broadcast address of each network that this computer is on. The caller frees `items`. */
bool socket_list_broadcast_hosts(socket_host_list *hosts);

#endif
