#include "common/replay/spool.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>

#include "common/program/log.h"
#include "common/replay/outfile.h"

enum { BACKLOG_DEFAULT = 64 * MEGABYTE, PATIENCE_SECONDS = 3 };

typedef struct job {
    struct job *next;
    chunk header;
    bytes contents;
} job;

struct spool {
    spool_def def;
    outfile out; /* The thread's, while there is one. */
    pthread_t thread;
    pthread_mutex_t lock; /* Never held while waiting for the disk. */
    pthread_cond_t woken;
    job *first, *last;
    size_t backlog;
    bool finishing;
    atomic_bool failed, idle;
    problem failure; /* It does not change once `failed` is set. */
};

static void fail(spool *self, const problem *why) {
    pthread_mutex_lock(&self->lock);
    bool is_first = !self->failed;
    if (is_first)
        self->failure = *why;
    self->failed = true;
    pthread_mutex_unlock(&self->lock);
    if (is_first && !self->def.blocking)
        log_warning("the recording has stopped: %s", why->text);
}

/* It stays in the queue until it is done. NULL at the end. */
static job *await_job(spool *self) {
    pthread_mutex_lock(&self->lock);
    while (!self->first && !self->finishing)
        pthread_cond_wait(&self->woken, &self->lock);
    job *next = self->first;
    pthread_mutex_unlock(&self->lock);
    return next;
}

static void drop_job(spool *self) {
    pthread_mutex_lock(&self->lock);
    job *done = self->first;
    self->first = done->next;
    self->backlog -= done->contents.size;
    pthread_mutex_unlock(&self->lock);
    free(done->contents.data);
    free(done);
}

/* The file is opened for its first chunk, so a recording that never begins disturbs nothing. */
static bool write_chunk(spool *self, const chunk *header, bytes contents, problem *why) {
    return (self->out.descriptor >= 0 ||
            (self->def.fresh ? outfile_create : outfile_replace)(&self->out, why)) &&
           outfile_write(&self->out, header, contents, why);
}

static void *write_jobs(void *context) {
    spool *self = context;
    problem why;
    bool sound = true;
    for (const job *next; sound && (next = await_job(self)); drop_job(self))
        sound = write_chunk(self, &next->header, next->contents, &why);
    if (!sound || !outfile_close(&self->out, &why))
        fail(self, &why);
    self->idle = true;
    return NULL;
}

/* It takes no signal, so a closed pipe or a limit on file size is only a failed write. */
static bool start_thread(spool *self, problem *why) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&self->thread, NULL, write_jobs, self);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error == 0 || FAIL(why, "cannot start a thread to write it: %s", strerror(error));
}

spool *spool_open(const spool_def *def, problem *why) {
    spool *self = NEW(spool);
    *self = (spool){.def = *def,
                    .out = {file_path_of("%s", def->path), .descriptor = -1},
                    .lock = PTHREAD_MUTEX_INITIALIZER,
                    .woken = PTHREAD_COND_INITIALIZER};
    self->def.backlog_max = def->backlog_max ? def->backlog_max : BACKLOG_DEFAULT;
    if ((def->fresh || outfile_check(&self->out, why)) &&
        (def->blocking || start_thread(self, why)))
        return self;
    free(self);
    return NULL;
}

/* A map may be larger than the limit, so only what already waits is held against it. */
static bool enqueue(spool *self, job *added) {
    pthread_mutex_lock(&self->lock);
    bool has_room = added->header.type != CHUNK_PLAY || self->backlog <= self->def.backlog_max;
    if (has_room) {
        *(self->first ? &self->last->next : &self->first) = added;
        self->last = added;
        self->backlog += added->contents.size;
        pthread_cond_signal(&self->woken);
    }
    pthread_mutex_unlock(&self->lock);
    return has_room;
}

void spool_add(spool *self, chunk header, bytes contents) {
    problem why;
    if (self->failed || self->def.blocking) {
        if (!self->failed && !write_chunk(self, &header, contents, &why))
            fail(self, &why);
        free(contents.data);
        return;
    }
    job *added = NEW(job);
    *added = (job){.header = header, .contents = contents};
    if (enqueue(self, added))
        return;
    fail(self, &(problem){"the disk does not keep up with the match"});
    free(contents.data);
    free(added);
}

const char *spool_failure(const spool *self) {
    return self->failed ? self->failure.text : NULL;
}

void spool_finish(spool *self) {
    pthread_mutex_lock(&self->lock);
    self->finishing = true;
    pthread_cond_signal(&self->woken);
    pthread_mutex_unlock(&self->lock);
}

bool spool_is_idle(const spool *self) {
    return self->def.blocking || self->idle;
}

static void stop_thread(spool *self) {
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    deadline.tv_sec += PATIENCE_SECONDS;
    if (pthread_timedjoin_np(self->thread, NULL, &deadline) == 0)
        return;
    pthread_cancel(self->thread);
    pthread_join(self->thread, NULL);
    fail(self, &(problem){"the disk did not take the end of it in time"});
}

bool spool_close(spool *self, problem *why) {
    spool_finish(self);
    if (!self->def.blocking)
        stop_thread(self);
    while (self->first)
        drop_job(self);
    if (!outfile_close(&self->out, why))
        fail(self, why);
    bool whole = !self->failed || FAIL(why, "%s", self->failure.text);
    free(self);
    return whole;
}
