/* The floor of scale_bench.py: what the kernel alone costs for the traffic of bare_enet.c, in
 * batches and with no protocol. */
#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>

#include "common/os/process.h"
#include "common/os/socket_batch.h"
#include "common/program/options.h"

enum { BEATS_A_SECOND = 30, INPUT_SIZE = 24, SNAPSHOT_SIZE = 200, SOCKET_BUFFER = 4 << 20 };

static uint8_t buffers[SOCKET_BATCH_MAX][SNAPSHOT_SIZE];

static int receive(int descriptor, socket_packet *batch, int count) {
    for (int i = 0; i < count; i++)
        batch[i] = (socket_packet){.data = buffers[i], .size = sizeof buffers[i]};
    return socket_batch_receive(descriptor, batch, count);
}

static int open_server(void) {
    int descriptor = socket(AF_INET, SOCK_DGRAM, 0);
    struct sockaddr_in address = {AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (setsockopt(descriptor, SOL_SOCKET, SO_RCVBUF, &(int){SOCKET_BUFFER}, sizeof(int)) != 0 ||
        bind(descriptor, (struct sockaddr *)&address, sizeof address) != 0 ||
        getsockname(descriptor, (struct sockaddr *)&address, &(socklen_t){sizeof address}) != 0)
        abort();
    printf("listening on 127.0.0.1:%d\n", ntohs(address.sin_port));
    fflush(stdout);
    return descriptor;
}

/* Answers each input with one snapshot, and returns how many there were. */
static int answer_all(int descriptor) {
    socket_packet batch[SOCKET_BATCH_MAX];
    int total = 0;
    for (int count = SOCKET_BATCH_MAX; count == SOCKET_BATCH_MAX; total += count) {
        count = receive(descriptor, batch, SOCKET_BATCH_MAX);
        for (int i = 0; i < count; i++)
            batch[i].size = SNAPSHOT_SIZE;
        socket_batch_send(descriptor, batch, count);
    }
    return total;
}

static void serve(void) {
    int descriptor = open_server();
    int64_t answers = 0, busy_beats = 0;
    for (double due = process_now(); !process_should_stop();) {
        int count = answer_all(descriptor);
        answers += count;
        busy_beats += count > 0;
        process_sleep_until(due += 1.0 / BEATS_A_SECOND);
    }
    printf("%.0f peers\n", (double)answers / (double)(busy_beats + !busy_beats));
}

static void call(int peers, uint16_t port) {
    int *descriptors = NEW_ARRAY(int, peers);
    for (int i = 0; i < peers; i++)
        descriptors[i] = socket(AF_INET, SOCK_DGRAM, 0);
    socket_packet batch[4], input = {htonl(INADDR_LOOPBACK), port, buffers[0], INPUT_SIZE};
    for (double due = process_now(); !process_should_stop();) {
        for (int i = 0; i < peers; i++) {
            receive(descriptors[i], batch, COUNT_OF(batch));
            socket_batch_send(descriptors[i], &input, 1);
        }
        process_sleep_until(due += 1.0 / BEATS_A_SECOND);
    }
    free(descriptors);
}

int main(int argc, const char **argv) {
    int peers = 1, port = 0;
    const option options[] = {{"peers", "N", "how many", .integer = &peers, .low = 1, .high = 4095},
                              {"port", "N", "be the peers of the server on this loopback port",
                               .integer = &port, .high = UINT16_MAX}};
    options_parse(&(options_def){"bare_socket", "[OPTION...]", options, COUNT_OF(options)}, argc,
                  argv);
    process_catch_signals();
    if (port)
        call(peers, (uint16_t)port);
    else
        serve();
    return EXIT_SUCCESS;
}
