/* Threads, and the means by which they wait for each other. A deadline is a time of process_now. */
#ifndef COMMON_OS_THREAD_H
#define COMMON_OS_THREAD_H

#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>

typedef struct thread {
    pthread_t id;
} thread;
typedef void *thread_routine(void *context);

/* The new thread takes no signals. They reach the main loop instead, and to this thread a closed
 * pipe or a limit on file size is only a failed write. A failure leaves its cause in `errno`. */
bool thread_start(thread *self, thread_routine *run, void *context);
void thread_join(thread self);
/* Lets the thread clean up after itself, so that nobody need join it. */
void thread_detach(thread self);
/* Ends a thread that is stuck in a system call, such as a write. It must still be joined. */
void thread_cancel(thread self);

/* All zero is a flag whose routine has not run yet. */
typedef struct thread_once_flag {
    pthread_once_t handle;
} thread_once_flag;
/* The first call with this flag runs `run`, and no call returns before that has. */
void thread_once(thread_once_flag *flag, void (*run)(void));

/* All zero is a mutex that is unlocked, and it needs no freeing. */
typedef struct mutex {
    pthread_mutex_t handle;
} mutex;

void mutex_lock(mutex *self);
/* Never waits. False if another thread holds it. */
bool mutex_try_lock(mutex *self);
void mutex_unlock(mutex *self);

/* All zero is a condition variable that is ready for use, and it needs no freeing. A wait may end
 * for no reason, so wait in a loop. */
typedef struct condition_variable {
    pthread_cond_t handle;
} condition_variable;

void condition_wait(condition_variable *self, mutex *held);
/* False if the deadline passed. */
bool condition_wait_until(condition_variable *self, mutex *held, double deadline);
void condition_wake_all(condition_variable *self);

/* A semaphore lets one thread wake another without ever waiting for a lock. */
typedef struct semaphore {
    sem_t handle;
} semaphore;

/* Its count starts at 0. It needs no freeing. */
void semaphore_init(semaphore *self);
void semaphore_post(semaphore *self);
/* False if the deadline passed. */
bool semaphore_wait_until(semaphore *self, double deadline);

#endif
