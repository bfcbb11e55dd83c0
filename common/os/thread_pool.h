/* Threads that last from one short job to the next, which is much cheaper than starting them. */
#ifndef COMMON_OS_THREAD_POOL_H
#define COMMON_OS_THREAD_POOL_H

typedef struct thread_pool thread_pool;
/* `number` tells the threads apart. It runs from 0 to the pool's size - 1. */
typedef void thread_pool_job(void *context, int number);

/* The size counts the caller's own thread, so a pool of 1 starts none. */
thread_pool *thread_pool_create(int size);
void thread_pool_destroy(thread_pool *pool);

/* Calls `job` once for each number, and returns when all the calls have. Number 0 runs on this
 * thread, as does any whose own thread could not be started. It works after a fork too. */
void thread_pool_run(thread_pool *pool, thread_pool_job *job, void *context);
/* The same, on threads that last only for this job. */
void thread_pool_run_once(int size, thread_pool_job *job, void *context);

#endif
