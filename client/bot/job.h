/* A shell command and all that it starts, none of which outlives this program. */
#ifndef CLIENT_BOT_JOB_H
#define CLIENT_BOT_JOB_H

#include "common/os/child.h"

typedef struct job {
    child shell;
    child warden;      /* Ends the others if this program is killed outright. */
    double stopped_at; /* Or 0. */
    bool signalled;
} job;

bool job_start(job *work, const char *shell_command, problem *why);

/* Call until it is true; it never waits. Closes the job's input, then sends SIGTERM, and in the
 * end SIGKILL. */
bool job_stop(job *work, double now);
/* Ends it at once, in place of job_stop. */
void job_kill(job *work);

#endif
