/* A perfect link between a server and thousands of clients in one process. Unlike sim_link.h, it
 * costs the same for each packet however many there are, and threads can send on it at once. */
#ifndef TESTS_SUPPORT_MEMORY_LINK_H
#define TESTS_SUPPORT_MEMORY_LINK_H

#include "common/net/transport.h"

/* The server's end, which must outlive the clients'. It takes so many connections in all. */
transport *memory_link_listen(int peer_count);
transport *memory_link_connect(transport *server, uint32_t greeting);

#endif
