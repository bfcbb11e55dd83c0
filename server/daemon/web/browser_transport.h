/* The server's transport over WebSockets. Another thread does their handshakes and hands them over.
 * From then on the tick reads and writes them itself, as it does its UDP socket. */
#ifndef SERVER_DAEMON_WEB_BROWSER_TRANSPORT_H
#define SERVER_DAEMON_WEB_BROWSER_TRANSPORT_H

#include "common/base/problem.h"
#include "common/net/transport.h"

typedef struct browser_arrival {
    int descriptor;
    uint32_t address;
    bool behind_proxy;
} browser_arrival;

/* It has room for `peer_count` peers that have greeted, and for some that are coming or going. NULL
 * on failure. */
transport *browser_transport_create(int peer_count, problem *why);
/* Any thread may call this. The transport takes over the descriptor, and closes it at once if too
 * many are waiting. */
void browser_transport_hand_over(transport *net, const browser_arrival *arrival);

#endif
