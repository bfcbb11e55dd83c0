#include "common/os/thread_pool.h"

#include <sched.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/os/thread.h"

typedef struct helper {
    thread_pool *pool;
    int number;
    thread thread;
    sem_t has_job, is_done;
    char padding[64]; /* This keeps two threads from spinning on one cache line. */
} helper;

struct thread_pool {
    int size, started; /* Those numbered from 1 to `started` have threads. */
    pid_t process;     /* They are in this process. A fork leaves them behind. */
    helper *helpers;
    thread_pool_job *job; /* NULL tells them to end. */
    void *context;
};

/* Jobs follow each other closely, and threads that share one end at nearly the same time, so the
 * wait is usually shorter than it would take to sleep and be woken. */
static void wait_soon(sem_t *signal) {
    enum { TRIES = 400 };
    for (int i = 0; i < TRIES; i++) {
        if (sem_trywait(signal) == 0)
            return;
        sched_yield();
    }
    while (sem_wait(signal) != 0)
        continue;
}

static void *serve(void *argument) {
    helper *self = argument;
    for (wait_soon(&self->has_job); self->pool->job; wait_soon(&self->has_job)) {
        self->pool->job(self->pool->context, self->number);
        sem_post(&self->is_done);
    }
    return NULL;
}

static void start_helpers(thread_pool *pool) {
    pool->process = getpid();
    for (pool->started = 0; pool->started + 1 < pool->size; pool->started++) {
        helper *next = &pool->helpers[pool->started];
        *next = (helper){.pool = pool, .number = pool->started + 1};
        sem_init(&next->has_job, 0, 0);
        sem_init(&next->is_done, 0, 0);
        if (!thread_start(&next->thread, serve, next))
            break;
    }
}

thread_pool *thread_pool_create(int size) {
    thread_pool *pool = NEW(thread_pool);
    pool->size = size;
    pool->helpers = NEW_ARRAY(helper, size);
    return pool;
}

void thread_pool_destroy(thread_pool *pool) {
    if (!pool)
        return;
    pool->job = NULL;
    for (int i = 0; i < pool->started && pool->process == getpid(); i++) {
        sem_post(&pool->helpers[i].has_job);
        thread_join(pool->helpers[i].thread);
    }
    free(pool->helpers);
    free(pool);
}

void thread_pool_run(thread_pool *pool, thread_pool_job *job, void *context) {
    if (pool->size > 1 && pool->process != getpid())
        start_helpers(pool);
    pool->job = job;
    pool->context = context;
    for (int i = 0; i < pool->started; i++)
        sem_post(&pool->helpers[i].has_job);
    job(context, 0);
    for (int number = pool->started + 1; number < pool->size; number++)
        job(context, number);
    for (int i = 0; i < pool->started; i++)
        wait_soon(&pool->helpers[i].is_done);
}

void thread_pool_run_once(int size, thread_pool_job *job, void *context) {
    thread_pool *pool = thread_pool_create(size);
    thread_pool_run(pool, job, context);
    thread_pool_destroy(pool);
}
