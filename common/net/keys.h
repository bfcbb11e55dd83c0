/* The key pair by which a server is known, and the keys of one connection. */
#ifndef COMMON_NET_KEYS_H
#define COMMON_NET_KEYS_H

#include "common/base/problem.h"
#include "common/net/transport.h"

enum { KEY_SIZE = 32 };

typedef struct net_key {
    uint8_t bytes[KEY_SIZE];
} net_key;
typedef struct key_text {
    char text[2 * KEY_SIZE + 1];
} key_text;
typedef struct key_pair {
    net_key public_key, secret_key;
} key_pair;

key_pair key_pair_create(void);
key_pair key_pair_from_secret(const net_key *secret);

key_text key_to_text(const net_key *value);
bool key_from_text(const char *text, net_key *value);

typedef struct session_keys {
    net_key receive, send;
} session_keys;

/* These two derive a connection's keys, and are false if the other end's key is unusable.
 *
 * The server's identity key proves who it is. Its ephemeral key makes a recorded connection
 * useless, even to someone who later steals the identity key. The protocol's version travels in the
 * clear, so it goes into the keys too: two ends that were told different versions cannot misread
 * each other. */
bool keys_for_server(const key_pair *identity, const key_pair *ephemeral, const net_key *client,
                     uint32_t version, session_keys *agreed);
bool keys_for_client(const key_pair *own, const net_key *identity, const net_key *ephemeral,
                     uint32_t version, session_keys *agreed);

#endif
