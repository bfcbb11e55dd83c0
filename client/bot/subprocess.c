#include "client/bot/subprocess.h"

#include <stdio.h>

#include "common/os/io.h"

static const double terminate_after_seconds = 0.5, kill_after_seconds = 1.5;

/* The script's `read` returns when this program has gone, because nothing else holds its input
 * open. */
static const char watchdog_script[] =
    "exec 2>&-; trap '' TERM; read -r _; kill -s TERM -- -$0 && sleep 1 && kill -s KILL -- -$0";

void subprocess_kill(subprocess *self) {
    child_kill(&self->watchdog);
    child_kill(&self->shell);
}

bool subprocess_start(subprocess *self, const char *shell_command, problem *why) {
    *self = (subprocess){0};
    if (!child_start(&self->shell, (const char *[]){"/bin/sh", "-c", shell_command, NULL}, NULL,
                     why))
        return false;
    char group[16];
    snprintf(group, sizeof group, "%d", (int)self->shell.id);
    if (child_start(&self->watchdog,
                    (const char *[]){"/bin/sh", "-c", watchdog_script, group, NULL}, NULL, why))
        return true;
    subprocess_kill(self);
    return false;
}

/* What the shell started may outlast it, and then still holds its output open. */
static bool has_ended(const subprocess *self) {
    char discarded[1 << 16];
    int status;
    return io_read(self->shell.output, discarded, sizeof discarded) == 0 &&
           child_has_ended(&self->shell, &status);
}

bool subprocess_stop(subprocess *self, double now) {
    if (self->stopped_at == 0) {
        self->stopped_at = now;
        io_close(self->shell.input);
        self->shell.input = -1;
    }
    if (has_ended(self) || now >= self->stopped_at + kill_after_seconds) {
        subprocess_kill(self);
        return true;
    }
    if (!self->signalled && now >= self->stopped_at + terminate_after_seconds) {
        self->signalled = true;
        child_terminate(&self->shell);
    }
    return false;
}
