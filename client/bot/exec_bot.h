/* Lets another program play: views go to its standard input, and commands come from its standard
 * output. Whatever the program does, nothing here waits for it. */
#ifndef CLIENT_BOT_EXEC_BOT_H
#define CLIENT_BOT_EXEC_BOT_H

#include <poll.h>

#include "client/link/net_client.h"

typedef struct exec_bot exec_bot;

/* `shell_command` is run by /bin/sh. NULL on failure. */
exec_bot *exec_bot_start(const char *shell_command, problem *why);

/* Call after every net_client_update. */
void exec_bot_update(exec_bot *self, net_client *client, double now);

/* What a lockstep match is waiting for, so that the caller can sleep until then. */
enum { EXEC_BOT_AWAITED = 2 };
void exec_bot_awaited(const exec_bot *self, struct pollfd awaited[EXEC_BOT_AWAITED]);

/* Whether the program has ended and been heard out. If so, `exit_status` is its own. */
bool exec_bot_has_ended(const exec_bot *self, double now, int *exit_status);

/* Call until it is true, which frees the bridge. Ends the program and all that it started, by force
 * if it takes too long. */
bool exec_bot_stop(exec_bot *self, double now);

#endif
