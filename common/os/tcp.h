/* TCP connections that a library has accepted. io_close closes one. */
#ifndef COMMON_OS_TCP_H
#define COMMON_OS_TCP_H

#include <stddef.h>

/* Limits what the kernel holds for a peer that reads slowly, without slowing one that is far away.
 */
void tcp_limit_unsent(int descriptor, int size);
/* Returns a second descriptor, which outlasts the library's, or -1. What is sent on it leaves at
 * once, and the kernel holds about `receive_size` bytes at most that have not been read. */
int tcp_take_over(int descriptor, int receive_size);

/* Neither waits. Each returns how many bytes it moved, which may be 0, or -1 once the connection
 * has ended. */
ptrdiff_t tcp_send(int descriptor, const void *data, size_t size);
ptrdiff_t tcp_receive(int descriptor, void *data, size_t capacity);

#endif
