/* A page has one thread, so this is all of thread.h that it can use. */
#include "common/os/thread.h"

void thread_once(thread_once_flag *flag, void (*run)(void)) {
    pthread_once(&flag->handle, run);
}

void mutex_lock(mutex *self) {
    pthread_mutex_lock(&self->handle);
}

void mutex_unlock(mutex *self) {
    pthread_mutex_unlock(&self->handle);
}
