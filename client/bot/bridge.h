/* Lets another program play: views go to its standard input, and commands come from its standard
 * output. Whatever the program does, nothing here waits for it. */
#ifndef CLIENT_BOT_BRIDGE_H
#define CLIENT_BOT_BRIDGE_H

#include <poll.h>

#include "client/link/net_client.h"

typedef struct bridge bridge;

/* `shell_command` is run by /bin/sh. NULL on failure. */
bridge *bridge_start(const char *shell_command, problem *why);

/* Call after every net_client_update. */
void bridge_update(bridge *self, net_client *client, double now);

/* What a lockstep match is waiting for, so that the caller can sleep until then. */
enum { BRIDGE_AWAITED = 2 };
void bridge_awaited(const bridge *self, struct pollfd awaited[BRIDGE_AWAITED]);

/* Whether the program has ended and been heard out. If so, `exit_status` is its own. */
bool bridge_has_ended(const bridge *self, double now, int *exit_status);

/* Call until it is true, which frees the bridge. Ends the program and all that it started, by force
 * if it takes too long. */
bool bridge_stop(bridge *self, double now);

#endif
