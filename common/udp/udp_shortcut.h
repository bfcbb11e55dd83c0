/* The short way for inputs and snapshots, which are nearly all of the traffic. Each is a datagram
 * with one unsequenced packet, in ENet's own format. ENet would spend three allocations and a
 * system call on it, and has nothing to remember about it, so these are written and read here, many
 * to a system call. Everything else still goes through ENet. */
#ifndef COMMON_UDP_UDP_SHORTCUT_H
#define COMMON_UDP_UDP_SHORTCUT_H

#include <enet/enet.h>

#include "common/base/memory.h"
#include "common/net/transport.h"

enum {
    UDP_SHORTCUT_HEADER_SIZE =
        offsetof(ENetProtocolHeader, sentTime) + sizeof(ENetProtocolSendUnsequenced)
};

/* Records of any size, first in and first out. */
typedef struct udp_queue {
    LIST(uint8_t) bytes;
    int next;
} udp_queue;

/* What has been read from a host's socket, and not yet taken. All zero is empty. */
typedef struct udp_inbox {
    udp_queue packets, for_enet;
    bool is_socket_empty; /* The last read left nothing in it. */
    bool was_cut_short;   /* The last service stopped reading because `packets` was full. */
} udp_inbox;

/* Takes the place of enet_host_service, with no wait. The packets that come the short way are left
 * in the inbox, and are counted in the host's totalReceivedData but not in its
 * totalReceivedPackets.
 */
int udp_shortcut_service(udp_inbox *inbox, ENetHost *host, ENetEvent *event);
/* False if there is no packet. Its data lasts until the next service. */
bool udp_shortcut_take(udp_inbox *inbox, const ENetHost *host, transport_event *event);
void udp_inbox_free(udp_inbox *inbox);

/* Returns how many bytes went on the wire. Threads may call it at once, for different peers. */
size_t udp_shortcut_send(ENetHost *host, const outgoing_datagram *batch, int count);

#endif
