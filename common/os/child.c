#include "common/os/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/os/io.h"
#include "common/os/process.h"

enum { READ_END, WRITE_END, CANNOT_RUN = 127, SIGNALLED = 128 };

static _Noreturn void exec_child(const char *const arguments[], const char *const variables[],
                                 pid_t parent, int input, int output, int errors) {
    setpgid(0, 0);
    signal(SIGTERM, SIG_DFL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGTTOU, SIG_IGN); /* Its group is in the background, and may still write errors. */
    /* The kernel ends the child even if the parent is killed outright. */
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    for (int i = 0; variables && variables[i]; i++)
        putenv((char *)variables[i]);
    if (getppid() == parent && dup2(input, STDIN_FILENO) >= 0 && dup2(output, STDOUT_FILENO) >= 0 &&
        dup2(errors, STDERR_FILENO) >= 0)
        execv(arguments[0], (char *const *)arguments);
    _exit(CANNOT_RUN);
}

static bool start(child *child, const char *const arguments[], const char *const variables[],
                  bool logged, problem *why) {
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    pid_t parent = getpid();
    bool ready = access(arguments[0], X_OK) == 0 && pipe2(input, O_CLOEXEC) == 0 &&
                 pipe2(output, O_CLOEXEC) == 0;
    pid_t id = ready ? fork() : -1;
    if (id == 0)
        exec_child(arguments, variables, parent, input[READ_END], output[WRITE_END],
                   logged ? output[WRITE_END] : STDERR_FILENO);
    if (id < 0)
        problem_set(why, "cannot start %s: %s", arguments[0], strerror(errno));
    close(input[READ_END]);
    close(output[WRITE_END]);
    if (id < 0) {
        close(input[WRITE_END]);
        close(output[READ_END]);
        return false;
    }
    setpgid(id, id);
    *child = (struct child){.id = id, .input = input[WRITE_END], .output = output[READ_END]};
    fcntl(child->input, F_SETFL, O_NONBLOCK);
    fcntl(child->output, F_SETFL, O_NONBLOCK);
    return true;
}

bool child_start(child *child, const char *const arguments[], const char *const variables[],
                 problem *why) {
    return start(child, arguments, variables, false, why);
}

bool child_start_logged(child *child, const char *const arguments[], const char *const variables[],
                        problem *why) {
    return start(child, arguments, variables, true, why);
}

bool child_has_ended(const child *child, int *status) {
    siginfo_t end = {0};
    /* Not reaping it keeps its id reserved until child_stop has signalled its group. */
    waitid(P_PID, (id_t)child->id, &end, WEXITED | WNOHANG | WNOWAIT);
    *status = end.si_code == CLD_EXITED ? end.si_status : SIGNALLED + end.si_status;
    return end.si_pid != 0;
}

void child_terminate(const child *child) {
    if (child->id != 0)
        kill(-child->id, SIGTERM);
}

void child_kill(child *child) {
    if (child->id == 0)
        return;
    kill(-child->id, SIGKILL);
    waitpid(child->id, NULL, 0);
    io_close(child->input);
    io_close(child->output);
    *child = (struct child){0};
}

void child_stop(child *child) {
    if (child->id == 0)
        return;
    io_close(child->input);
    child->input = -1;
    child_terminate(child);
    double deadline = process_now() + 2;
    for (int status; !child_has_ended(child, &status) && process_now() < deadline;)
        process_sleep_until(process_now() + 0.005);
    child_kill(child);
}
