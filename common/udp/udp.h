/* The real transport: ENet over UDP. */
#ifndef COMMON_UDP_UDP_H
#define COMMON_UDP_UDP_H

#include "common/base/problem.h"
#include "common/net/address.h"
#include "common/net/status_query.h"
#include "common/net/transport.h"
#include "common/udp/udp_limits.h"

/* May wait for a name server. */
bool udp_resolve(const char *host, int port, udp_address *address, problem *why);

/* NULL on failure. A port of 0 is replaced by the one that was chosen. */
transport *udp_listen(udp_address *address, int peer_count, problem *why);
transport *udp_connect(udp_address address, uint32_t greeting, problem *why);

/* Writes the reply to a status query, and returns its size or 0 to stay silent. */
typedef size_t udp_responder(void *context, uint32_t sender, uint64_t token,
                             uint8_t reply[STATUS_QUERY_SIZE]);
/* `net` is from udp_listen. It calls `respond` while it is polled. */
void udp_answer_queries(transport *net, udp_responder *respond, void *context);

#endif
