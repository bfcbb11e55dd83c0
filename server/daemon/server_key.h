/* The server's lasting key, kept as {"format": 1, "secret_key": "HEX"}. */
#ifndef SERVER_DAEMON_SERVER_KEY_H
#define SERVER_DAEMON_SERVER_KEY_H

#include "common/net/keys.h"

/* Makes a key if the file is not there. If it cannot then be saved, that is only a warning. */
bool server_key_load(const char *file, key_pair *identity, problem *why);

#endif
