/* Finds a server's address without making the caller wait for a name server. */
#ifndef CLIENT_UDP_NAME_LOOKUP_H
#define CLIENT_UDP_NAME_LOOKUP_H

#include "common/udp/udp.h"

typedef struct name_lookup name_lookup;
typedef enum name_lookup_state {
    NAME_LOOKUP_WAITING,
    NAME_LOOKUP_FOUND,
    NAME_LOOKUP_FAILED
} name_lookup_state;

/* `typed` is HOST[:PORT][#KEY]. A numeric address is found at once. */
name_lookup *name_lookup_start(const char *typed);
name_lookup_state name_lookup_poll(const name_lookup *lookup, udp_address *address, problem *why);
/* Never waits. Does nothing with NULL. */
void name_lookup_end(name_lookup *lookup);

#endif
