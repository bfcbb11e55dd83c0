#include "client/bot/job.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static const double signal_after = 0.5, kill_after = 1.5; /* In seconds. */

/* Its `read` returns when the last holder of the pipe, which is this program, has gone. */
static const char warden_script[] =
    "exec 2>&-; trap '' TERM; read -r _; kill -s TERM -- -$0 && sleep 1 && kill -s KILL -- -$0";

static void end_group(child *leader) {
    if (leader->id == 0)
        return;
    kill(-leader->id, SIGKILL);
    waitpid(leader->id, NULL, 0);
    close(leader->input);
    close(leader->output);
}

void job_kill(job *work) {
    end_group(&work->warden);
    end_group(&work->shell);
}

bool job_start(job *work, const char *shell_command, problem *why) {
    *work = (job){0};
    if (!child_start(&work->shell, (const char *[]){"/bin/sh", "-c", shell_command, NULL}, NULL,
                     why))
        return false;
    char group[16];
    snprintf(group, sizeof group, "%d", (int)work->shell.id);
    if (child_start(&work->warden, (const char *[]){"/bin/sh", "-c", warden_script, group, NULL},
                    NULL, why))
        return true;
    job_kill(work);
    return false;
}

/* What the shell started may outlast it, and then still holds its output open. */
static bool is_over(const job *work) {
    char unheard[1 << 16];
    int status;
    return read(work->shell.output, unheard, sizeof unheard) == 0 &&
           child_has_ended(&work->shell, &status);
}

bool job_stop(job *work, double now) {
    if (work->stopped_at == 0) {
        work->stopped_at = now;
        close(work->shell.input);
        work->shell.input = -1;
    }
    if (is_over(work) || now >= work->stopped_at + kill_after) {
        job_kill(work);
        return true;
    }
    if (!work->signalled && now >= work->stopped_at + signal_after) {
        work->signalled = true;
        kill(-work->shell.id, SIGTERM);
    }
    return false;
}
