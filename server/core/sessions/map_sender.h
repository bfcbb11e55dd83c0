/* Sends the map to those who ask, in turn, and no faster than leaves the ticks on time. */
#ifndef SERVER_CORE_SESSIONS_MAP_SENDER_H
#define SERVER_CORE_SESSIONS_MAP_SENDER_H

#include <stdbool.h>
#include <stdint.h>

struct session;
struct server;

/* All zero is idle. */
typedef struct map_sender {
    int turn; /* Among the clients. */
    double busy_until;
} map_sender;

/* The client says that it holds this much or, with the whole size, that it is getting the map
 * another way. False if no honest client would. */
bool map_sender_take_order(struct server *server, struct session *session, int32_t held);

void map_sender_deliver(struct server *server);

#endif
