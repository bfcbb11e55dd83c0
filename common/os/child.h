/* A child process with piped input and output. It does not outlive this program. */
#ifndef COMMON_OS_CHILD_H
#define COMMON_OS_CHILD_H

#include <sys/types.h>

#include "common/base/problem.h"

typedef struct child {
    pid_t id;          /* It is 0 when there is no child. */
    int input, output; /* Its standard input and output. Neither blocks. */
} child;

/* Both lists end with NULL. `variables`, if any, are added to its environment, as "NAME=value". */
bool child_start(child *child, const char *const arguments[], const char *const variables[],
                 problem *why);

/* Starts a child as child_start does, and sends its standard error to `output` too. */
bool child_start_logged(child *child, const char *const arguments[], const char *const variables[],
                        problem *why);

/* Whether it has ended. If so, `status` is what a shell would report. */
bool child_has_ended(const child *child, int *status);

/* A child leads a process group, so each of the following also reaches whatever it started. */

/* Sends SIGTERM, and does not wait. */
void child_terminate(const child *child);
/* Sends SIGKILL, waits for the child and closes its pipes. Does nothing if there is none. */
void child_kill(child *child);
/* Closes its input and sends SIGTERM, and kills it when it has ended or two seconds have passed. */
void child_stop(child *child);

#endif
