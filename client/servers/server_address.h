/* A server's address as people type it: HOST[:PORT], and then #KEY if only the server with that key
 * will do. An invitation's link stands for such an address, and may add a password. */
#ifndef CLIENT_SERVERS_SERVER_ADDRESS_H
#define CLIENT_SERVERS_SERVER_ADDRESS_H

#include "common/net/invitation.h"

/* ADDRESS_SIZE has room for the longest host name, a port and a key. */
enum { ADDRESS_SIZE = HOST_NAME_SIZE + sizeof ":65535#" + 2 * KEY_SIZE };

typedef invitation server_address;

typedef struct address_text {
    char text[ADDRESS_SIZE];
} address_text;

bool server_address_parse(const char *typed, server_address *parsed, problem *why);
/* Returns the form to keep, in which a link has become HOST:PORT#KEY and has lost its password. */
address_text server_address_to_keep(const char *typed);
/* Any user can read a program's arguments, so this writes over the password of a link among them.
 */
void server_address_hide_passwords(int argc, const char **argv);
bool server_address_has_key(const char *typed);
/* Returns the part to show in messages and lists. */
address_text server_address_without_key(const char *typed);
/* Whether both name one host and port, however they are spelt and whatever their keys. */
bool server_address_is_same(const char *one, const char *other);

#endif
