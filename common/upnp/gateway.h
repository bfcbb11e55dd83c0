/* Asking a router to forward ports, by UPnP. Every call waits for the network.
 *
 * Anything on the LAN can answer as a gateway. So only an address on one of this computer's own
 * networks is ever called, and only numbers are taken from an answer: none of its text is shown. */
#ifndef COMMON_UPNP_GATEWAY_H
#define COMMON_UPNP_GATEWAY_H

#include <stdbool.h>
#include <stdint.h>

/* A mapping lapses this many seconds after it was last asked for. */
enum { LEASE_SECONDS = 300 };

typedef struct gateway gateway;

typedef enum ip_protocol { PROTOCOL_UDP, PROTOCOL_TCP, PROTOCOL_COUNT } ip_protocol;
extern const char *const protocol_names[PROTOCOL_COUNT];

typedef enum mapping_state {
    MAPPING_NOT_ASKED,
    MAPPING_OPEN,
    MAPPING_WAS_OPEN, /* Someone else's mapping already leads here, and it is left as it is. */
    MAPPING_TAKEN,
    MAPPING_REFUSED,
    MAPPING_NO_LEASES, /* The gateway makes only mappings that never lapse. */
    MAPPING_NO_ANSWER
} mapping_state;

typedef struct mapping {
    mapping_state state;
    int error; /* It is UPnP's code, for MAPPING_REFUSED. */
    int lease; /* These are the seconds that were granted, for MAPPING_OPEN. */
} mapping;

/* Searches the network on which this computer is `own_host`. Returns NULL if nothing answers. */
gateway *gateway_find(uint32_t own_host);
/* Does nothing with NULL. */
void gateway_free(gateway *gateway);

/* Gives the address of its outer side, or 0 if it names none. False if it no longer answers. */
bool gateway_outer_host(const gateway *gateway, uint32_t *host);
/* Forwards an outer port to the same port here, or renews that. It replaces no other mapping. */
mapping gateway_map(const gateway *gateway, ip_protocol protocol, int port);
/* Removes a mapping, if it is still ours. False if ours may remain. */
bool gateway_unmap(const gateway *gateway, ip_protocol protocol, int port);

#endif
