#include "common/os/poller.h"

#include <stddef.h>
#include <sys/epoll.h>

int poller_open(void) {
    return epoll_create1(EPOLL_CLOEXEC);
}

bool poller_watch(int poller, int descriptor, int token) {
    struct epoll_event event = {EPOLLIN, {.fd = token}};
    return epoll_ctl(poller, EPOLL_CTL_ADD, descriptor, &event) == 0;
}

void poller_forget(int poller, int descriptor) {
    epoll_ctl(poller, EPOLL_CTL_DEL, descriptor, NULL);
}

/* When more are ready than fit, the kernel gives the others first next time. */
int poller_take_ready(int poller, int *tokens, int capacity) {
    enum { BATCH = 8192 };
    struct epoll_event events[BATCH];
    int count = epoll_wait(poller, events, capacity < BATCH ? capacity : BATCH, 0);
    for (int i = 0; i < count; i++)
        tokens[i] = events[i].data.fd;
    return count > 0 ? count : 0;
}
