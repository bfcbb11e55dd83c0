/* The servers that a player might join, and what each last said of itself. It has no I/O. Entries
 * keep their places, so that none moves from under a pointer. Times are in seconds. */
#ifndef CLIENT_LINK_DIRECTORY_H
#define CLIENT_LINK_DIRECTORY_H

#include "client/link/server_address.h"
#include "common/net/status.h"
#include "common/udp/udp.h"

enum { DIRECTORY_SIZE = 128, LISTING_PATIENCE = 5 };

typedef enum listing_state {
    LISTING_ASKING,
    LISTING_ANSWERING,
    LISTING_SILENT,
    LISTING_UNKNOWN_HOST
} listing_state;

typedef struct listing {
    char address[ADDRESS_SIZE]; /* What to join. */
    udp_address place;          /* Its port is 0 until it is known. */
    bool named;                 /* By the player, so it is asked directly. */
    bool on_lan;
    listing_state state;
    double heard_at;      /* Or when it was placed, if it has not answered yet. */
    server_status status; /* All zero until it answers. */
    double round_trip;
} listing;

/* All zero is empty. */
typedef struct directory {
    listing entries[DIRECTORY_SIZE];
    int count;
    /* The latest round of queries. A broadcast carries the token, and a query to entry N carries
     * the token plus N + 1. */
    uint64_t token;
    double asked_at;
} directory;

static inline uint64_t directory_token_for(const directory *list, int index) {
    return list->token + (uint64_t)index + 1;
}

/* Returns the entry for an address, however it was spelt before, or -1 if there is no room. An
 * entry without a key takes the address's. */
int directory_name(directory *list, const char *address);
/* Takes a datagram, which is ignored unless it answers the latest round. */
void directory_hear(directory *list, udp_address from, const uint8_t *data, size_t size,
                    double now);
/* Marks those that have not answered for LISTING_PATIENCE. */
void directory_age(directory *list, double now);

#endif
