/* The servers that a player might join, and what each last said of itself. It has no I/O. Entries
 * keep their places, so that none moves from under a pointer. Times are in seconds. */
#ifndef CLIENT_SERVERS_SERVER_LIST_H
#define CLIENT_SERVERS_SERVER_LIST_H

#include "client/servers/server_address.h"
#include "common/net/status.h"
#include "common/udp/udp.h"

enum { SERVER_LIST_SIZE = 128, SERVER_ENTRY_PATIENCE = 5 };

typedef enum server_entry_state {
    SERVER_ENTRY_ASKING,
    SERVER_ENTRY_ANSWERING,
    SERVER_ENTRY_SILENT,
    SERVER_ENTRY_UNKNOWN_HOST
} server_entry_state;

typedef struct server_entry {
    char address[ADDRESS_SIZE]; /* What to join. */
    udp_address place;          /* Its port is 0 until it is known. */
    bool named;                 /* By the player, so it is asked directly. */
    bool on_lan;
    server_entry_state state;
    double heard_at;      /* Or when it was placed, if it has not answered yet. */
    server_status status; /* All zero until it answers. */
    double round_trip;
} server_entry;

/* All zero is empty. */
typedef struct server_list {
    server_entry entries[SERVER_LIST_SIZE];
    int count;
    /* The latest round of queries. A broadcast carries the token, and a query to entry N carries
     * the token plus N + 1. */
    uint64_t token;
    double asked_at;
} server_list;

static inline uint64_t server_list_token_for(const server_list *list, int index) {
    return list->token + (uint64_t)index + 1;
}

/* Returns the entry for an address, however it was spelt before, or -1 if there is no room. An
 * entry without a key takes the address's. */
int server_list_name(server_list *list, const char *address);
/* Takes a datagram, which is ignored unless it answers the latest round. */
void server_list_hear(server_list *list, udp_address from, const uint8_t *data, size_t size,
                      double now);
/* Marks those that have not answered for SERVER_ENTRY_PATIENCE. */
void server_list_age(server_list *list, double now);

#endif
