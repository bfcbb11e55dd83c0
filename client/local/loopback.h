/* A pair of transports that hand packets to each other in memory, for a server and a client in one
 * thread. Nothing is lost, delayed or encrypted. */
#ifndef CLIENT_LOCAL_LOOPBACK_H
#define CLIENT_LOCAL_LOOPBACK_H

#include "common/net/transport.h"

/* The server's end. It must outlive any client's end. */
transport *loopback_listen(void);
/* A client's end. There is one connection at a time, so any earlier one is broken off. */
transport *loopback_connect(transport *server, uint32_t greeting);

#endif
