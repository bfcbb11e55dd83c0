/* Takes out of each arriving datagram the commands with which a peer could make ENet hold memory.
 *
 * ENet's own limits count only the bytes of packets. They miss its record of each command and the
 * bitmap of a fragmented packet, which a 24-byte header can make 128 kB. What passes here leaves a
 * peer with at most one packet more than UDP_EARLY_PACKETS_MAX that cannot yet be delivered. */
#ifndef COMMON_UDP_UDP_FILTER_H
#define COMMON_UDP_UDP_FILTER_H

#include <enet/enet.h>
#include <stdbool.h>

#include "common/udp/udp_limits.h"

typedef enum udp_verdict {
    UDP_DROP,
    UDP_PASS,
    UDP_PASS_CONNECT /* It asks a server for a new connection. */
} udp_verdict;

/* Call from the host's `intercept`. It edits the received datagram in place. */
udp_verdict udp_filter(ENetHost *host, bool is_server);

#endif
