/* The addresses at which others may reach this computer, and who can use each. */
#ifndef COMMON_NET_OWN_ADDRESSES_H
#define COMMON_NET_OWN_ADDRESSES_H

#include "common/os/interfaces.h"

typedef enum reach { REACH_THIS_COMPUTER, REACH_LAN, REACH_VPN, REACH_INTERNET } reach;

typedef struct own_address {
    uint32_t host;
    reach reach;
    char interface[INTERFACE_NAME_SIZE];
} own_address;

enum { OWN_ADDRESSES_MAX = 8 };

typedef struct own_addresses {
    own_address items[OWN_ADDRESSES_MAX]; /* The one that most likely suits a guest is first. */
    int count;                            /* It is at least 1. */
} own_addresses;

/* Returns the addresses of a server that is bound to `bound`, which is 0 for all of them. Those
 * that lead only to this computer's containers and virtual machines are left out. */
own_addresses own_addresses_find(uint32_t bound);
own_addresses own_addresses_choose(interface_list interfaces, uint32_t bound);

/* Whether the internet carries packets to it. */
bool address_is_public(uint32_t host);
/* Whether it is one of those that a provider gives out behind its own NAT (RFC 6598). */
bool address_is_carrier_grade(uint32_t host);

#endif
