/* Many datagrams in one system call. Neither function waits. */
#ifndef COMMON_OS_SOCKET_BATCH_H
#define COMMON_OS_SOCKET_BATCH_H

#include <stddef.h>
#include <stdint.h>

enum { SOCKET_BATCH_MAX = 32 };

typedef struct socket_packet {
    uint32_t host;
    uint16_t port;
    uint8_t *data;
    size_t size;
} socket_packet;

/* On entry each packet has a buffer and its size, and a larger datagram is cut short. Returns how
 * many were filled in. Fewer than `count` means that no more are waiting. */
int socket_batch_receive(int descriptor, socket_packet *packets, int count);

/* A packet that cannot be sent is lost, as it might have been on the way. Returns the size of those
 * that were sent. */
size_t socket_batch_send(int descriptor, const socket_packet *packets, int count);

#endif
