/* A server's address as people type it: HOST[:PORT], and then #KEY if only the server with that key
 * will do. */
#ifndef CLIENT_SERVERS_SERVER_ADDRESS_H
#define CLIENT_SERVERS_SERVER_ADDRESS_H

#include "common/net/invitation.h"

/* ADDRESS_SIZE has room for the longest host name, a port and a key. */
enum { ADDRESS_SIZE = HOST_NAME_SIZE + sizeof ":65535#" + 2 * KEY_SIZE };

typedef struct server_address {
    char host[HOST_NAME_SIZE];
    int port;
    bool has_key;
    net_key key;
} server_address;

typedef struct address_text {
    char text[ADDRESS_SIZE];
} address_text;

/* Whatever this accepts fits in ADDRESS_SIZE. */
bool server_address_parse(const char *typed, server_address *parsed, problem *why);
bool server_address_has_key(const char *typed);
/* Returns the part to show in messages and lists. */
address_text server_address_without_key(const char *typed);
/* Whether both name one host and port, however they are spelt and whatever their keys. */
bool server_address_is_same(const char *one, const char *other);

#endif
