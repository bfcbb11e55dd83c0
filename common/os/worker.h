/* A thread that does slow jobs in order, such as writes, so that a main loop never waits. */
#ifndef COMMON_OS_WORKER_H
#define COMMON_OS_WORKER_H

#include <stdbool.h>
#include <stddef.h>

typedef struct worker worker;
typedef void worker_routine(void *context, const void *job, size_t size);

/* `backlog_max` is how many bytes of jobs may wait. The thread takes no signals. If it cannot be
 * started, worker_start ends the program, and worker_try_start returns NULL with the cause in
 * `errno`. */
worker *worker_start(worker_routine *run, void *context, size_t backlog_max);
worker *worker_try_start(worker_routine *run, void *context, size_t backlog_max);
/* Copies the job. False, and nothing is added, if too much is waiting. Any thread may call it. */
bool worker_add(worker *self, const void *job, size_t size);
/* Whether every job was done within this many seconds, which may be 0. */
bool worker_wait(worker *self, double seconds);
/* Waits for every job, however long that takes. Does nothing with NULL. */
static inline void worker_wait_for_all(worker *self) {
    while (self && !worker_wait(self, 1))
        continue;
}
/* Drops the jobs that have not begun, and waits for the one that has. Does nothing with NULL. */
void worker_stop(worker *self);
/* Stops a worker whose job is stuck in a system call, without waiting for that job. Each job that
 * was not done, the stuck one included, is handed to `discard` on the calling thread. */
void worker_abort(worker *self, worker_routine *discard);

#endif
