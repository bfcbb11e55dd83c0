#include "common/os/tcp.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

static void set_option(int descriptor, int level, int name, int value) {
    setsockopt(descriptor, level, name, &value, sizeof value);
}

void tcp_limit_unsent(int descriptor, int size) {
    set_option(descriptor, IPPROTO_TCP, TCP_NOTSENT_LOWAT, size);
}

int tcp_take_over(int descriptor, int receive_size) {
    set_option(descriptor, IPPROTO_TCP, TCP_CORK, 0);
    set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    /* A game has too little in flight for fast retransmission, so its timeouts must not double. */
    set_option(descriptor, IPPROTO_TCP, TCP_THIN_LINEAR_TIMEOUTS, 1);
    set_option(descriptor, SOL_SOCKET, SO_RCVBUF, receive_size);
    return fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
}

static ptrdiff_t result_of_failure(void) {
    return errno == EAGAIN || errno == EINTR ? 0 : -1;
}

ptrdiff_t tcp_send(int descriptor, const void *data, size_t size) {
    ptrdiff_t sent = send(descriptor, data, size, MSG_DONTWAIT | MSG_NOSIGNAL);
    return sent >= 0 ? sent : result_of_failure();
}

ptrdiff_t tcp_receive(int descriptor, void *data, size_t capacity) {
    ptrdiff_t received = recv(descriptor, data, capacity, MSG_DONTWAIT);
    return received > 0 ? received : received == 0 ? -1 : result_of_failure();
}
