/* The baseline of scale_bench.py: what ENet alone costs, with no game and no encryption. Each peer
 * sends one input and is sent one datagram, 30 times a second. */
#include <enet/enet.h>
#include <stdio.h>

#include "common/os/process.h"
#include "common/program/options.h"

enum { BEATS_A_SECOND = 30, INPUT_SIZE = 24, SNAPSHOT_SIZE = 200, SOCKET_BUFFER = 4 << 20 };

static void drain(ENetHost *host) {
    ENetEvent arrival;
    while (enet_host_service(host, &arrival, 0) > 0)
        if (arrival.type == ENET_EVENT_TYPE_RECEIVE)
            enet_packet_destroy(arrival.packet);
        else if (arrival.type == ENET_EVENT_TYPE_CONNECT)
            enet_peer_throttle_configure(arrival.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                         ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
}

static void send_to_all(ENetHost *host, size_t size) {
    static const uint8_t zeros[SNAPSHOT_SIZE];
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++)
        if (peer->state == ENET_PEER_STATE_CONNECTED)
            enet_peer_send(peer, 0, enet_packet_create(zeros, size, 0));
    enet_host_flush(host);
}

static ENetHost *listen_at(const ENetAddress *address, int peers) {
    ENetHost *host = enet_host_create(address, (size_t)peers, 1, 0, 0);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER);
    printf("listening on 127.0.0.1:%d\n", host->address.port);
    fflush(stdout);
    return host;
}

static ENetHost *call(const ENetAddress *address) {
    ENetHost *host = enet_host_create(NULL, 1, 1, 0, 0);
    enet_host_connect(host, address, 1, 0);
    return host;
}

int main(int argc, const char **argv) {
    int peers = 1, port = 0;
    const option options[] = {{"peers", "N", "how many", .integer = &peers, .low = 1, .high = 4095},
                              {"port", "N", "be the peers of the server on this loopback port",
                               .integer = &port, .high = UINT16_MAX}};
    options_parse(&(options_def){"bare_enet", "[OPTION...]", options, COUNT_OF(options)}, argc,
                  argv);
    process_catch_signals();
    enet_initialize();
    ENetAddress address = {.port = (uint16_t)port};
    enet_address_set_host_ip(&address, "127.0.0.1");

    int count = port ? peers : 1;
    ENetHost **hosts = NEW_ARRAY(ENetHost *, count);
    for (int i = 0; i < count; i++)
        hosts[i] = port ? call(&address) : listen_at(&address, peers);
    double due = process_now();
    while (!process_should_stop()) {
        for (int i = 0; i < count; i++) {
            drain(hosts[i]);
            send_to_all(hosts[i], port ? INPUT_SIZE : SNAPSHOT_SIZE);
        }
        process_sleep_until(due += 1.0 / BEATS_A_SECOND);
    }
    size_t connected = hosts[0]->connectedPeers;
    for (int i = 0; i < count; i++)
        enet_host_destroy(hosts[i]);
    free(hosts);
    printf("%zu peers\n", connected);
    return EXIT_SUCCESS;
}
