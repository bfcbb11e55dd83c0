#include "common/os/worker.h"

#include <stdalign.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/os/process.h"
#include "common/os/thread.h"

typedef struct queued_job {
    struct queued_job *next;
    size_t size;
    alignas(max_align_t) uint8_t data[];
} queued_job;

struct worker {
    worker_routine *run;
    void *context;
    thread thread;
    mutex lock; /* It is never held while a job runs. */
    condition_variable changed;
    queued_job *first, *last; /* A job stays in the queue until it is done. */
    size_t backlog, backlog_max;
    bool stopping;
};

static void drop_first(worker *self) {
    queued_job *done = self->first;
    self->first = done->next;
    self->backlog -= done->size;
    free(done);
}

static void *run_jobs(void *context) {
    worker *self = context;
    mutex_lock(&self->lock);
    while (!self->stopping) {
        const queued_job *job = self->first;
        if (!job) {
            condition_wait(&self->changed, &self->lock);
            continue;
        }
        mutex_unlock(&self->lock);
        self->run(self->context, job->data, job->size);
        mutex_lock(&self->lock);
        drop_first(self);
        condition_wake_all(&self->changed);
    }
    mutex_unlock(&self->lock);
    return NULL;
}

worker *worker_try_start(worker_routine *run, void *context, size_t backlog_max) {
    worker *self = NEW(worker);
    *self = (worker){run, context, .backlog_max = backlog_max};
    if (thread_start(&self->thread, run_jobs, self))
        return self;
    free(self);
    return NULL;
}

worker *worker_start(worker_routine *run, void *context, size_t backlog_max) {
    worker *self = worker_try_start(run, context, backlog_max);
    if (!self)
        abort();
    return self;
}

bool worker_add(worker *self, const void *job, size_t size) {
    mutex_lock(&self->lock);
    bool has_room = self->backlog + size <= self->backlog_max;
    if (has_room) {
        queued_job *added = memory_zeroed(1, sizeof *added + size);
        added->size = size;
        memcpy(added->data, job, size);
        *(self->first ? &self->last->next : &self->first) = added;
        self->last = added;
        self->backlog += size;
        condition_wake_all(&self->changed);
    }
    mutex_unlock(&self->lock);
    return has_room;
}

bool worker_wait(worker *self, double seconds) {
    double deadline = process_now() + seconds;
    mutex_lock(&self->lock);
    while (self->first && condition_wait_until(&self->changed, &self->lock, deadline))
        continue;
    bool idle = !self->first;
    mutex_unlock(&self->lock);
    return idle;
}

static void ask_to_stop(worker *self) {
    mutex_lock(&self->lock);
    self->stopping = true;
    condition_wake_all(&self->changed);
    mutex_unlock(&self->lock);
}

static void join_and_free(worker *self, worker_routine *discard) {
    thread_join(self->thread);
    for (; self->first; drop_first(self))
        if (discard)
            discard(self->context, self->first->data, self->first->size);
    free(self);
}

void worker_stop(worker *self) {
    if (!self)
        return;
    ask_to_stop(self);
    join_and_free(self, NULL);
}

void worker_abort(worker *self, worker_routine *discard) {
    ask_to_stop(self);
    thread_cancel(self->thread);
    join_and_free(self, discard);
}
