#include "common/replay/spool.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

#include "common/os/thread.h"
#include "common/os/worker.h"
#include "common/program/log.h"
#include "common/replay/chapter.h"
#include "common/replay/output_file.h"

enum { BACKLOG_DEFAULT = 64 * MEGABYTE, CLOSE_TIMEOUT_SECONDS = 3 };

typedef struct spool_job {
    bool closes_file; /* The last job has no chunk. */
    chunk header;
    bytes contents;
    tilemap map; /* If there is a `lender`, the contents are this map's grid, yet to be made. */
    map_lender lender;
} spool_job;

struct spool {
    spool_def def;
    worker *worker; /* It is NULL if the spool is blocking. */
    bool finished;
    atomic_size_t backlog; /* The bytes of all the chunks that wait. */

    /* While there is a worker, only its thread touches these three. */
    output_file file;
    bytes grid; /* The one that is being written. */
    bool write_failed;

    /* Either thread may fail first. `failure` never changes once `failed` is set, so it can then be
     * read without the lock. */
    mutex failure_lock;
    atomic_bool failed;
    problem failure;
};

static void fail(spool *self, const problem *why) {
    mutex_lock(&self->failure_lock);
    bool is_first = !self->failed;
    if (is_first)
        self->failure = *why;
    self->failed = true;
    mutex_unlock(&self->failure_lock);
    if (is_first && !self->def.blocking)
        log_warning("the recording has stopped: %s", why->text);
}

/* The file is opened for its first chunk, so a recording that never begins disturbs nothing. */
static bool write_chunk(spool *self, const spool_job *job, problem *why) {
    if (self->file.descriptor < 0 &&
        !(self->def.fresh ? output_file_create : output_file_replace)(&self->file, why))
        return false;
    if (job->lender.owner)
        self->grid = chapter_grid(&job->map);
    return output_file_write(&self->file, &job->header,
                             job->lender.owner ? self->grid : job->contents, why);
}

static void free_job(void *context, const void *data, size_t size) {
    (void)size;
    spool *self = context;
    const spool_job *job = data;
    self->backlog -= job->contents.size;
    free(job->contents.data);
    free(self->grid.data);
    self->grid = (bytes){0};
    if (job->lender.owner)
        job->lender.release(job->lender.owner);
}

static void run_job(void *context, const void *data, size_t size) {
    spool *self = context;
    const spool_job *job = data;
    problem why;
    if (!self->write_failed &&
        !(job->closes_file ? output_file_close(&self->file, &why) : write_chunk(self, job, &why))) {
        self->write_failed = true;
        fail(self, &why);
    }
    free_job(self, job, size);
}

static void submit(spool *self, spool_job job) {
    self->backlog += job.contents.size;
    if (self->worker)
        worker_add(self->worker, &job, sizeof job);
    else
        run_job(self, &job, sizeof job);
}

static bool start_worker(spool *self, problem *why) {
    self->worker = worker_try_start(run_job, self, SIZE_MAX);
    return self->worker || FAIL(why, "cannot start a thread to write it: %s", strerror(errno));
}

spool *spool_open(const spool_def *def, problem *why) {
    spool *self = NEW(spool);
    self->def = *def;
    self->def.backlog_max = def->backlog_max ? def->backlog_max : BACKLOG_DEFAULT;
    self->file = (output_file){file_path_of("%s", def->path), .descriptor = -1};
    if ((def->fresh || output_file_check(&self->file, why)) &&
        (def->blocking || start_worker(self, why)))
        return self;
    free(self);
    return NULL;
}

void spool_add(spool *self, chunk header, bytes contents) {
    /* A map may be larger than the limit, so only what already waits is held against it. */
    if (header.type == CHUNK_PLAY && self->backlog > self->def.backlog_max)
        fail(self, &(problem){"the disk does not keep up with the match"});
    if (self->failed)
        free(contents.data);
    else
        submit(self, (spool_job){.header = header, .contents = contents});
}

void spool_add_grid(spool *self, chunk header, const tilemap *map, map_lender lender) {
    if (!lender.owner) {
        spool_add(self, header, chapter_grid(map));
    } else if (!self->failed) {
        lender.hold(lender.owner);
        submit(self, (spool_job){.header = header, .map = *map, .lender = lender});
    }
}

const char *spool_failure(const spool *self) {
    return self->failed ? self->failure.text : NULL;
}

void spool_finish(spool *self) {
    if (!self->finished)
        submit(self, (spool_job){.closes_file = true});
    self->finished = true;
}

bool spool_is_idle(const spool *self) {
    return !self->worker || worker_wait(self->worker, 0);
}

bool spool_close(spool *self, problem *why) {
    spool_finish(self);
    if (self->worker && !worker_wait(self->worker, CLOSE_TIMEOUT_SECONDS)) {
        worker_abort(self->worker, free_job);
        fail(self, &(problem){"the disk did not take the end of it in time"});
    } else {
        worker_stop(self->worker);
    }
    if (!output_file_close(&self->file, why))
        fail(self, why);
    bool whole = !self->failed || FAIL(why, "%s", self->failure.text);
    free(self);
    return whole;
}
