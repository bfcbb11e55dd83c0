/* IPv4 addresses as text. An address has its bytes in network order. */
#ifndef COMMON_NET_ADDRESS_H
#define COMMON_NET_ADDRESS_H

#include <stdint.h>

#include "common/base/problem.h"

typedef struct ipv4_text {
    char text[16];
} ipv4_text;

ipv4_text address_to_text(uint32_t address);
/* False unless it is four numbers with dots between them. */
bool address_from_text(const char *text, uint32_t *address);

typedef struct udp_address {
    uint32_t host;
    uint16_t port;
} udp_address;
typedef struct udp_address_text {
    char text[32];
} udp_address_text;

udp_address_text udp_describe(udp_address address);

/* "HOST:PORT", for something to listen on. */
typedef struct listen_address {
    char host[256];
    int port;
} listen_address;
bool listen_address_parse(const char *typed, listen_address *address, problem *why);

#endif
