/* A page has one thread, and no slow disk, so each job is done as it is added. */
#include "common/base/memory.h"
#include "common/os/worker.h"

struct worker {
    worker_routine *run;
    void *context;
};

worker *worker_start(worker_routine *run, void *context, size_t backlog_max) {
    (void)backlog_max;
    worker *self = NEW(worker);
    *self = (worker){run, context};
    return self;
}

worker *worker_try_start(worker_routine *run, void *context, size_t backlog_max) {
    return worker_start(run, context, backlog_max);
}

bool worker_add(worker *self, const void *job, size_t size) {
    self->run(self->context, job, size);
    return true;
}

bool worker_wait(worker *self, double seconds) {
    (void)self, (void)seconds;
    return true;
}

void worker_stop(worker *self) {
    free(self);
}

void worker_abort(worker *self, worker_routine *discard) {
    (void)discard;
    free(self);
}
