/* A page has one thread, which does every part of a job in turn. */
#include "common/base/memory.h"
#include "common/os/thread_pool.h"

struct thread_pool {
    int size;
};

thread_pool *thread_pool_create(int size) {
    thread_pool *pool = NEW(thread_pool);
    pool->size = size;
    return pool;
}

void thread_pool_destroy(thread_pool *pool) {
    free(pool);
}

void thread_pool_run(thread_pool *pool, thread_pool_job *job, void *context) {
    for (int number = 0; number < pool->size; number++)
        job(context, number);
}
