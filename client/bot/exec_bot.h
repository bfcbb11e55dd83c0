/* Lets another program play, for --exec: views go to its standard input, and commands come from its
 * standard output. Whatever the program does, nothing here waits for it. */
#ifndef CLIENT_BOT_EXEC_BOT_H
#define CLIENT_BOT_EXEC_BOT_H

#include "client/link/net_client.h"
#include "common/os/io.h"

typedef struct exec_bot exec_bot;

/* Runs `shell_command` with /bin/sh. Returns NULL on failure. */
exec_bot *exec_bot_start(const char *shell_command, problem *why);
/* Call it after every net_client_update. The program gets no views while the client is a spectator.
 */
void exec_bot_update(exec_bot *self, net_client *client, double now);

/* Gives the pipes that a lockstep turn is waiting on, so that the caller can sleep until one is
 * ready. */
enum { EXEC_BOT_WATCHES = 2 };
void exec_bot_watches(const exec_bot *self, io_watch watches[EXEC_BOT_WATCHES]);

/* Returns false if the program has flooded its output. */
bool exec_bot_check_output(const exec_bot *self, problem *why);
/* Whether the program has ended and its last commands have been sent. If so, `exit_status` is the
 * program's. */
bool exec_bot_has_ended(const exec_bot *self, double now, int *exit_status);
/* Ends the program and all that it started, by force if that takes too long. Call it until it
 * returns true, at which point it has freed `self`. */
bool exec_bot_stop(exec_bot *self, double now);

#endif
