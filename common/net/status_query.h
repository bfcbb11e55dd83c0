/* Asking a server how it stands, in one datagram each way and without connecting. Every version
 * reads every other's: the layout below never changes, and what follows it is ignored.
 *
 *   query  FF FF "OYSTA?", token:8, zeros up to 512 bytes
 *   reply  FF FF "OYSTA!", token:8, instance:8, protocol:2, flags:2, players:2, places:2, bots:2,
 *          spectators:2, then name, map and mode, each as length:1 and UTF-8
 *
 * Numbers are little-endian. Flag 1 is a password. To ENet, FF FF begins a compressed packet, which
 * the game never sends. The padding keeps a forged query from multiplying traffic. */
#ifndef COMMON_NET_STATUS_QUERY_H
#define COMMON_NET_STATUS_QUERY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    STATUS_QUERY_SIZE = 512, /* No reply is larger. */
    STATUS_TEXT_SIZE = 64,
    STATUS_LAN_PORTS = 10 /* A search of the LAN asks this many ports, from the default port up. */
};

typedef struct server_status {
    /* It is random for each run, and tells one server that has several addresses from several
     * servers. */
    uint64_t instance;
    uint16_t protocol, players, places, bots, spectators;
    bool needs_password;
    char name[STATUS_TEXT_SIZE], map[STATUS_TEXT_SIZE], mode[STATUS_TEXT_SIZE];
} server_status;

/* The reply repeats the token. */
void status_write_query(uint64_t token, uint8_t query[STATUS_QUERY_SIZE]);
bool status_read_query(const uint8_t *data, size_t size, uint64_t *token);

/* Returns the size. */
size_t status_write_reply(uint64_t token, const server_status *status,
                          uint8_t reply[STATUS_QUERY_SIZE]);
/* The texts come out safe to show. */
bool status_read_reply(const uint8_t *data, size_t size, uint64_t *token, server_status *status);

#endif
