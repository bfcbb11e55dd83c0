/* Sends the map to those who ask, in turn, and no faster than leaves the ticks on time. */
#ifndef SERVER_HOST_GUESTS_COURIER_H
#define SERVER_HOST_GUESTS_COURIER_H

#include <stdbool.h>
#include <stdint.h>

struct guest;
struct server;

/* All zero is idle. */
typedef struct courier {
    int turn; /* Among the guests. */
    double busy_until;
} courier;

/* The guest says that it holds this much or, with the whole size, that it is getting the map
 * another way. False if no honest client would. */
bool courier_take_order(struct server *host, struct guest *visitor, int32_t held);

void courier_deliver(struct server *host);

#endif
