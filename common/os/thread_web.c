/* A page has one thread, so this is all of thread.h that it can use. */
#include "common/os/thread.h"

void thread_once(thread_once_flag *flag, void (*run)(void)) {
    pthread_once(&flag->handle, run);
}
