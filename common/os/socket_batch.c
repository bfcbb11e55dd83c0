#include "common/os/socket_batch.h"

#include <assert.h>
#include <netinet/in.h>
#include <sys/socket.h>

typedef struct native_batch {
    struct mmsghdr messages[SOCKET_BATCH_MAX];
    struct sockaddr_in addresses[SOCKET_BATCH_MAX];
    struct iovec buffers[SOCKET_BATCH_MAX];
} native_batch;

static void describe(native_batch *batch, const socket_packet *packets, int count) {
    assert(count <= SOCKET_BATCH_MAX);
    for (int i = 0; i < count; i++) {
        batch->addresses[i] =
            (struct sockaddr_in){AF_INET, htons(packets[i].port), .sin_addr = {packets[i].host}};
        batch->buffers[i] = (struct iovec){packets[i].data, packets[i].size};
        batch->messages[i].msg_hdr = (struct msghdr){.msg_name = &batch->addresses[i],
                                                     .msg_namelen = sizeof batch->addresses[i],
                                                     .msg_iov = &batch->buffers[i],
                                                     .msg_iovlen = 1};
    }
}

int socket_batch_receive(int descriptor, socket_packet *packets, int count) {
    native_batch batch;
    describe(&batch, packets, count);
    int received = recvmmsg(descriptor, batch.messages, (unsigned)count, MSG_DONTWAIT, NULL);
    for (int i = 0; i < received; i++) {
        packets[i].host = batch.addresses[i].sin_addr.s_addr;
        packets[i].port = ntohs(batch.addresses[i].sin_port);
        packets[i].size = batch.messages[i].msg_len;
    }
    return received > 0 ? received : 0;
}

/* The kernel stops at the first that fails, such as one for an address with no route. That must not
 * cost the others theirs. */
size_t socket_batch_send(int descriptor, const socket_packet *packets, int count) {
    native_batch batch;
    describe(&batch, packets, count);
    size_t size = 0;
    for (int next = 0; next < count; next++) {
        int sent =
            sendmmsg(descriptor, batch.messages + next, (unsigned)(count - next), MSG_DONTWAIT);
        for (; sent > 0; sent--)
            size += packets[next++].size;
    }
    return size;
}
