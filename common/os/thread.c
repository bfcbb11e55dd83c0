#include "common/os/thread.h"

#include <errno.h>
#include <signal.h>

#include "common/os/timespec.h"

bool thread_start(thread *self, thread_routine *run, void *context) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&self->id, NULL, run, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = error;
    return error == 0;
}

void thread_join(thread self) {
    pthread_join(self.id, NULL);
}

void thread_detach(thread self) {
    pthread_detach(self.id);
}

void thread_cancel(thread self) {
    pthread_cancel(self.id);
}

void thread_once(thread_once_flag *flag, void (*run)(void)) {
    pthread_once(&flag->handle, run);
}

void mutex_lock(mutex *self) {
    pthread_mutex_lock(&self->handle);
}

bool mutex_try_lock(mutex *self) {
    return pthread_mutex_trylock(&self->handle) == 0;
}

void mutex_unlock(mutex *self) {
    pthread_mutex_unlock(&self->handle);
}

void condition_wait(condition_variable *self, mutex *held) {
    pthread_cond_wait(&self->handle, &held->handle);
}

bool condition_wait_until(condition_variable *self, mutex *held, double deadline) {
    struct timespec until = timespec_from_seconds(deadline);
    return pthread_cond_clockwait(&self->handle, &held->handle, CLOCK_MONOTONIC, &until) == 0;
}

void condition_wake_all(condition_variable *self) {
    pthread_cond_broadcast(&self->handle);
}

void semaphore_init(semaphore *self) {
    sem_init(&self->handle, 0, 0);
}

void semaphore_post(semaphore *self) {
    sem_post(&self->handle);
}

bool semaphore_wait_until(semaphore *self, double deadline) {
    struct timespec until = timespec_from_seconds(deadline);
    return sem_clockwait(&self->handle, CLOCK_MONOTONIC, &until) == 0;
}
