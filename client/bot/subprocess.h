/* Runs a shell command so that neither it nor anything that it starts outlives this program. */
#ifndef CLIENT_BOT_SUBPROCESS_H
#define CLIENT_BOT_SUBPROCESS_H

#include "common/os/child.h"

typedef struct subprocess {
    child shell;
    child watchdog;    /* It ends the shell's process group if this program is killed outright. */
    double stopped_at; /* It is 0 until subprocess_stop is first called. */
    bool signalled;
} subprocess;

bool subprocess_start(subprocess *self, const char *shell_command, problem *why);
/* Call it until it returns true; it never waits. It closes the command's input, later sends
 * SIGTERM, and in the end SIGKILL. */
bool subprocess_stop(subprocess *self, double now);
/* Ends the command at once. Use it in place of subprocess_stop. */
void subprocess_kill(subprocess *self);

#endif
