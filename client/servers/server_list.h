/* The servers that a player might join, and the status that each last sent. It does no I/O;
 * server_discovery.h feeds it. An entry never changes its index, so that a row does not move from
 * under the mouse. Times are in seconds. */
#ifndef CLIENT_SERVERS_SERVER_LIST_H
#define CLIENT_SERVERS_SERVER_LIST_H

#include "client/servers/server_address.h"
#include "common/net/address.h"
#include "common/net/status_query.h"

enum { SERVER_LIST_SIZE = 128, SERVER_TIMEOUT_SECONDS = 5 };

typedef enum server_entry_state {
    SERVER_ENTRY_ASKING,
    SERVER_ENTRY_ANSWERING,
    SERVER_ENTRY_SILENT,
    SERVER_ENTRY_UNKNOWN_HOST
} server_entry_state;

typedef struct server_entry {
    char address[ADDRESS_SIZE]; /* This is the text to join by. */
    udp_address endpoint;       /* Its port is 0 until `address` has been resolved. */
    bool named;                 /* The player named it, so it is queried directly. */
    bool on_lan;
    server_entry_state state;
    double heard_at;      /* When it last answered or, before that, when it was resolved. */
    server_status status; /* It is all zero until the server answers. */
    double round_trip;
} server_entry;

/* A zeroed list is empty. */
typedef struct server_list {
    server_entry entries[SERVER_LIST_SIZE];
    int count;
    problem error; /* Why the local networks cannot be searched, or "". */
    /* These describe the latest round of queries. A broadcast carries the token, and a query to
     * entry N carries the token plus N + 1. */
    uint64_t token;
    double asked_at;
} server_list;

static inline uint64_t server_list_token_for(const server_list *list, int index) {
    return list->token + (uint64_t)index + 1;
}

/* Adds an address that the player gave, unless it is listed already under any spelling. Returns the
 * entry's index, or -1 if there is no room. An entry without a key takes the address's. */
int server_list_add(server_list *list, const char *address);
/* Takes a datagram, which is ignored unless it answers the latest round of queries. */
void server_list_receive(server_list *list, udp_address from, const uint8_t *data, size_t size,
                         double now);
/* Marks as silent the servers that have not answered for SERVER_TIMEOUT_SECONDS. */
void server_list_check_timeouts(server_list *list, double now);

#endif
