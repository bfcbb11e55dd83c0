/* Finds a server's address without making the caller wait for a name server. */
#ifndef CLIENT_LINK_LOOKUP_H
#define CLIENT_LINK_LOOKUP_H

#include "common/udp/udp.h"

typedef struct lookup lookup;
typedef enum lookup_state { LOOKUP_WAITING, LOOKUP_FOUND, LOOKUP_FAILED } lookup_state;

/* Of "HOST[:PORT][#KEY]". A numeric address is found at once. */
lookup *lookup_start(const char *typed);
lookup_state lookup_poll(const lookup *job, udp_address *address, problem *why);
/* Never waits. Does nothing with NULL. */
void lookup_end(lookup *job);

#endif
