/* The key that each server had when the client first joined it, as ssh keeps known_hosts. The file
 * holds {"format": 1, "servers":
 * {"HOST:PORT": "KEY"}}. */
#ifndef CLIENT_SERVERS_KNOWN_SERVERS_H
#define CLIENT_SERVERS_KNOWN_SERVERS_H

#include "common/net/keys.h"

typedef enum key_check { SERVER_KNOWN, SERVER_CHANGED, SERVER_UNCHECKED } key_check;

/* Remembers a server that is new or, with `replace`, one whose key has changed. Sets `why` unless
 * the result is SERVER_KNOWN. */
key_check known_servers_check(const char *file, const char *label, const net_key *offered,
                              bool replace, problem *why);

#endif
