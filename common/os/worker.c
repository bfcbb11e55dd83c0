#include "common/os/worker.h"

#include <pthread.h>
#include <signal.h>
#include <stdalign.h>
#include <string.h>
#include <time.h>

#include "common/base/memory.h"
#include "common/os/process.h"

typedef struct queued_job {
    struct queued_job *next;
    size_t size;
    alignas(max_align_t) uint8_t data[];
} queued_job;

struct worker {
    worker_routine *run;
    void *context;
    pthread_t thread;
    pthread_mutex_t lock; /* It is never held while a job runs. */
    pthread_cond_t changed;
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
    pthread_mutex_lock(&self->lock);
    while (!self->stopping) {
        const queued_job *job = self->first;
        if (!job) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        pthread_mutex_unlock(&self->lock);
        self->run(self->context, job->data, job->size);
        pthread_mutex_lock(&self->lock);
        drop_first(self);
        pthread_cond_broadcast(&self->changed);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

worker *worker_start(worker_routine *run, void *context, size_t backlog_max) {
    worker *self = NEW(worker);
    *self = (worker){run, context, .lock = PTHREAD_MUTEX_INITIALIZER, .backlog_max = backlog_max};
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&self->changed, &attributes);
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(&self->thread, NULL, run_jobs, self) != 0)
        abort(); /* Like running out of memory, this leaves nothing sensible to do. */
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return self;
}

bool worker_add(worker *self, const void *job, size_t size) {
    pthread_mutex_lock(&self->lock);
    bool has_room = self->backlog + size <= self->backlog_max;
    if (has_room) {
        queued_job *added = memory_zeroed(1, sizeof *added + size);
        added->size = size;
        memcpy(added->data, job, size);
        *(self->first ? &self->last->next : &self->first) = added;
        self->last = added;
        self->backlog += size;
        pthread_cond_broadcast(&self->changed);
    }
    pthread_mutex_unlock(&self->lock);
    return has_room;
}

bool worker_wait(worker *self, double seconds) {
    double end = process_now() + seconds;
    struct timespec deadline = {(time_t)end, (long)((end - (double)(time_t)end) * 1e9)};
    pthread_mutex_lock(&self->lock);
    while (self->first && pthread_cond_timedwait(&self->changed, &self->lock, &deadline) == 0)
        continue;
    bool idle = !self->first;
    pthread_mutex_unlock(&self->lock);
    return idle;
}

void worker_stop(worker *self) {
    if (!self)
        return;
    pthread_mutex_lock(&self->lock);
    self->stopping = true;
    pthread_cond_broadcast(&self->changed);
    pthread_mutex_unlock(&self->lock);
    pthread_join(self->thread, NULL);
    while (self->first)
        drop_first(self);
    pthread_cond_destroy(&self->changed);
    free(self);
}
