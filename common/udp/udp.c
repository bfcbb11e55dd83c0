#include "common/udp/udp.h"

#include <enet/enet.h>
#include <enet/utility.h>
#include <errno.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/net/address.h"
#include "common/net/message.h"
#include "common/net/protocol.h"
#include "common/os/io.h"
#include "common/udp/udp_filter.h"
#include "common/udp/udp_shortcut.h"

enum {
    FRAGMENT_OVERHEAD = 28,
    COMMAND_MEMORY = 200, /* About what ENet allocates to queue a packet, or each fragment. */
    SERVER_SOCKET_BUFFER = 4 << 20,
    TIMEOUT_MS = 10000,
    RESEND_MS = 300,
    /* At ENet's 500 for each end, pings and their answers are an eighth of the datagrams. */
    SERVER_PING_MS = 4000,
    CLIENT_PING_MS = 1000,
    SMALL_PACKET_MAX = 256,
    DATAGRAMS_PER_PASS = 256, /* ENet reads no more at a time. */
    IGNORED_DATAGRAMS_MAX = 1024,
};

typedef struct udp {
    transport base;
    ENetHost *host;
    ENetPacket *last_packet; /* It holds the data of the last event, until the next poll. */
    udp_inbox inbox;
    _Atomic uint64_t shortcut_bytes_out; /* These are not yet in `base`. */
    bool has_queued; /* ENet has been given something to send since it was last flushed. */
    bool is_server;
    size_t receive_max;
    size_t *backlogs; /* For each peer, the memory of what is unsent or unacknowledged. */
    bool has_dropped; /* A peer may have been dropped that the game has yet to hear of. */
    size_t next_evicted;
    bool drained; /* The socket has been emptied since a poll last found nothing. */
    double backoff_limited_at;
    udp_responder *respond;
    void *respond_context;
} udp;

/* The transport that ENet is servicing. Its intercept callback takes no context. */
static _Thread_local udp *serviced;

/* A half-open or half-closed connection holds a slot for 30 s, and a full host ignores newcomers.
 * So when a newcomer finds no free slot, one such connection is reset, each in its turn. */
static void make_room_for_newcomer(ENetHost *host) {
    for (size_t i = host->peerCount; i-- > 0;)
        if (host->peers[i].state == ENET_PEER_STATE_DISCONNECTED)
            return;
    for (size_t i = 0; i < host->peerCount; i++) {
        ENetPeer *peer = &host->peers[serviced->next_evicted++ % host->peerCount];
        if (!peer->data && peer->state != ENET_PEER_STATE_CONNECTED) {
            enet_peer_reset(peer);
            break;
        }
    }
}

static void answer_query(udp *self, uint64_t token) {
    const ENetAddress *sender = &self->host->receivedAddress;
    uint8_t reply[STATUS_QUERY_SIZE];
    ENetBuffer sent = {reply, self->respond(self->respond_context, sender->host, token, reply)};
    if (sent.dataLength > 0 && enet_socket_send(self->host->socket, sender, &sent, 1) > 0)
        self->base.bytes_out += sent.dataLength;
}

/* Sees each datagram first, and returns 1 to keep it from ENet. */
static int intercept(ENetHost *host, ENetEvent *unused) {
    (void)unused;
    uint64_t token;
    if (serviced->respond &&
        status_read_query(host->receivedData, host->receivedDataLength, &token)) {
        answer_query(serviced, token);
        return 1;
    }
    udp_verdict verdict = udp_filter(host, serviced->is_server);
    if (verdict == UDP_PASS_CONNECT)
        make_room_for_newcomer(host);
    return verdict == UDP_DROP;
}

static void count_traffic(udp *self) {
    self->base.bytes_in += self->host->totalReceivedData;
    self->base.bytes_out +=
        self->host->totalSentData + atomic_exchange(&self->shortcut_bytes_out, 0);
    self->base.other_datagrams_out += self->host->totalSentPackets;
    self->host->totalReceivedData = self->host->totalSentData = self->host->totalSentPackets = 0;
}

/* ENet gives up after the minimum once it has made enough attempts, and ours come quickly. */
static void set_timeout(ENetPeer *peer) {
    enet_peer_timeout(peer, 0, TIMEOUT_MS, TIMEOUT_MS);
}

/* A peer's `data` is set while the game knows of it. */
static bool translate(udp *self, const ENetEvent *raw, transport_event *out) {
    ENetPeer *peer = raw->peer;
    bool known = peer->data != NULL;
    *out = (transport_event){.peer = (int)(peer - self->host->peers), .code = raw->data};
    switch (raw->type) {
    case ENET_EVENT_TYPE_CONNECT:
        /* ENet would otherwise discard snapshots whenever the latency rises. */
        enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_ACCELERATION, 0);
        set_timeout(peer);
        peer->mtu = ENET_MIN(peer->mtu, UDP_PAYLOAD_MAX); /* ENet 1.3.17 believes the client. */
        enet_peer_ping_interval(peer, self->is_server ? SERVER_PING_MS : CLIENT_PING_MS);
        self->has_queued = true;
        peer->data = self;
        out->type = TRANSPORT_CONNECTED;
        return true;
    case ENET_EVENT_TYPE_RECEIVE:
        self->last_packet = raw->packet;
        out->type = TRANSPORT_RECEIVED;
        out->channel = raw->channelID == CHANNEL_DATAGRAM ? CHANNEL_DATAGRAM : CHANNEL_RELIABLE;
        out->data = raw->packet->data;
        out->size = raw->packet->dataLength;
        return known;
    default:
        peer->data = NULL;
        out->type = TRANSPORT_DISCONNECTED;
        return known;
    }
}

/* Reads from the socket, and returns whether that gave ENet an event. */
static bool service(udp *self, ENetEvent *raw) {
    serviced = self;
    self->host->maximumPacketSize = self->receive_max;
    self->host->totalReceivedPackets = 0;
    /* Otherwise ENet would tell every peer its bandwidth limit whenever one connects, though there
     * is no limit. */
    self->host->recalculateBandwidthLimits = 0;
    int result = udp_shortcut_service(&self->inbox, self->host, raw);
    count_traffic(self);
    /* ENet stops reading at an error, a connection or its limit, and the inbox when it is full. */
    self->drained = (result == 0 || (result > 0 && raw->type == ENET_EVENT_TYPE_RECEIVE)) &&
                    self->host->totalReceivedPackets < DATAGRAMS_PER_PASS &&
                    !self->inbox.was_cut_short;
    return result > 0;
}

/* ENet doubles its wait after each loss, so it would drop a peer for losing five pings in a row,
 * which a bad link does every few minutes. What is small can be repeated before its answer is due.
 */
static void limit_backoff(ENetHost *host) {
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++) {
        if (!peer->data)
            continue;
        enet_uint32 answer_due =
            ENET_MAX(peer->roundTripTime + 4 * peer->roundTripTimeVariance, RESEND_MS);
        for (ENetListIterator each = enet_list_begin(&peer->sentReliableCommands);
             each != enet_list_end(&peer->sentReliableCommands); each = enet_list_next(each)) {
            ENetOutgoingCommand *sent = (ENetOutgoingCommand *)each;
            enet_uint32 most = sent->fragmentLength <= SMALL_PACKET_MAX ? RESEND_MS : answer_due;
            sent->roundTripTimeout = ENET_MIN(sent->roundTripTimeout, most);
        }
    }
}

/* Reports a peer that was dropped for its backlog. That must happen before ENet is next serviced,
 * which could give the slot to someone else. */
static bool report_dropped(udp *self, transport_event *out) {
    for (int i = 0; i < self->base.peer_count; i++) {
        ENetPeer *peer = &self->host->peers[i];
        if (peer->data && peer->state == ENET_PEER_STATE_DISCONNECTED) {
            peer->data = NULL;
            *out = (transport_event){TRANSPORT_DISCONNECTED, i,
                                     .code = disconnect_code(DISCONNECT_TIMED_OUT)};
            return true;
        }
    }
    return self->has_dropped = false;
}

static bool udp_poll(transport *net, double now, transport_event *out) {
    udp *self = (udp *)net;
    if (self->has_dropped && report_dropped(self, out))
        return true;
    if (now - self->backoff_limited_at > RESEND_MS / 2000.0) {
        self->backoff_limited_at = now;
        limit_backoff(self->host);
    }
    /* Giving up after a pass with no event would let junk keep everyone else's packets waiting. */
    for (int ignored = 0; ignored < IGNORED_DATAGRAMS_MAX;) {
        enet_packet_destroy(self->last_packet);
        self->last_packet = NULL;
        ENetEvent raw;
        if (enet_host_check_events(self->host, &raw) <= 0) {
            if (udp_shortcut_take(&self->inbox, self->host, out))
                return true;
            if (self->drained) /* Another pass would visit every peer twice. */
                break;
            if (!service(self, &raw)) {
                ignored += 1 + (int)self->host->totalReceivedPackets;
                continue;
            }
        }
        if (translate(self, &raw, out))
            return true;
    }
    return self->drained = false;
}

static size_t queued_memory(size_t size) {
    return size + COMMAND_MEMORY * (1 + size / (UDP_PAYLOAD_MAX - FRAGMENT_OVERHEAD));
}

static void leave_backlog(ENetPacket *packet) {
    *(size_t *)packet->userData -= queued_memory(packet->dataLength);
}

static void udp_send_batch(transport *net, const outgoing_datagram *batch, int count) {
    udp *self = (udp *)net;
    self->shortcut_bytes_out += udp_shortcut_send(self->host, batch, count);
}

static void udp_send(transport *net, int index, channel channel, const uint8_t *data, size_t size) {
    udp *self = (udp *)net;
    ENetPeer *peer = &self->host->peers[index];
    if (channel == CHANNEL_DATAGRAM) {
        udp_send_batch(net, &(outgoing_datagram){index, data, size}, 1);
        return;
    }
    if (size == 0)
        return;
    /* Any acknowledgement puts off ENet's timeout, so a peer could let its queue grow for ever. */
    if (self->backlogs[index] + queued_memory(size) > UDP_BACKLOG_MAX) {
        enet_peer_disconnect_now(peer, disconnect_code(DISCONNECT_TIMED_OUT));
        self->has_dropped = true;
        return;
    }
    ENetPacket *packet = enet_packet_create(data, size, ENET_PACKET_FLAG_RELIABLE);
    if (!packet)
        abort();
    self->backlogs[index] += queued_memory(size);
    packet->userData = &self->backlogs[index];
    packet->freeCallback = leave_backlog;
    self->host->maximumPacketSize = MESSAGE_SIZE_MAX; /* ENet has one limit for both directions. */
    if (enet_peer_send(peer, (enet_uint8)channel, packet) < 0)
        enet_packet_destroy(packet);
    self->has_queued = true;
}

static void udp_flush(transport *net) {
    udp *self = (udp *)net;
    if (self->has_queued) /* A flush visits every peer. */
        enet_host_flush(self->host);
    self->has_queued = false;
    count_traffic(self);
}

static void udp_disconnect(transport *net, int index, uint32_t code) {
    udp *self = (udp *)net;
    self->host->peers[index].data = NULL;
    enet_peer_disconnect(&self->host->peers[index], code);
    self->has_queued = true;
}

static peer_quality udp_quality(const transport *net, int index) {
    const ENetPeer *peer = &((const udp *)net)->host->peers[index];
    return (peer_quality){.datagram_max = peer->mtu - UDP_SHORTCUT_HEADER_SIZE,
                          .round_trip = peer->roundTripTime / 1000.0,
                          .address = peer->address.host};
}

static void udp_destroy(transport *net) {
    udp *self = (udp *)net;
    enet_host_flush(self->host);
    enet_packet_destroy(self->last_packet);
    enet_host_destroy(self->host);
    udp_inbox_free(&self->inbox);
    free(self->backlogs);
    free(self);
}

/* `address` is NULL for a client. */
static udp *open_host(const ENetAddress *address, int peer_count, size_t receive_max) {
    ENetHost *host = enet_initialize() == 0
                         ? enet_host_create(address, (size_t)peer_count, CHANNEL_COUNT, 0, 0)
                         : NULL;
    if (!host)
        return NULL;
    io_close_on_exec(host->socket);
    host->intercept = intercept;
    host->maximumWaitingData = receive_max * 2 * UDP_EARLY_PACKETS_MAX;
    host->mtu = UDP_PAYLOAD_MAX;
    for (int i = 0; i < peer_count; i++)
        host->peers[i].mtu = host->mtu; /* ENet 1.3.17 copies it only when a peer is reset. */
    udp *self = NEW(udp);
    *self = (udp){
        .base = {.peer_count = peer_count,
                 .socket = host->socket,
                 .poll = udp_poll,
                 .send = udp_send,
                 .send_batch = udp_send_batch,
                 .flush = udp_flush,
                 .disconnect = udp_disconnect,
                 .quality = udp_quality,
                 .destroy = udp_destroy},
        .host = host,
        .is_server = address != NULL,
        .receive_max = receive_max,
        .backlogs = NEW_ARRAY(size_t, peer_count),
    };
    return self;
}

transport *udp_listen(udp_address *address, int peer_count, problem *why) {
    udp *self =
        open_host(&(ENetAddress){address->host, address->port}, peer_count, UDP_CLIENT_PACKET_MAX);
    if (!self) {
        const char *reason =
            errno == EADDRINUSE
                ? "the port is already in use; stop the other server, or choose another with --port"
            : errno == EADDRNOTAVAIL ? "this machine has no such address; check --bind"
                                     : strerror(errno);
        problem_set(why, "cannot listen on %s: %s", udp_describe(*address).text, reason);
        return NULL;
    }
    enet_socket_set_option(self->host->socket, ENET_SOCKOPT_RCVBUF, SERVER_SOCKET_BUFFER);
    enet_socket_set_option(self->host->socket, ENET_SOCKOPT_SNDBUF, SERVER_SOCKET_BUFFER);
    address->port = self->host->address.port;
    return &self->base;
}

void udp_answer_queries(transport *net, udp_responder *respond, void *context) {
    udp *self = (udp *)net;
    self->respond = respond;
    self->respond_context = context;
}

transport *udp_connect(udp_address address, uint32_t greeting, problem *why) {
    udp *self = open_host(NULL, 1, MESSAGE_SIZE_MAX);
    if (!self) {
        problem_set(why, "cannot open a socket: %s", strerror(errno));
        return NULL;
    }
    enet_host_connect(self->host, &(ENetAddress){address.host, address.port}, CHANNEL_COUNT,
                      greeting);
    set_timeout(self->host->peers);
    self->host->peers[0].data = self;
    self->has_queued = true;
    return &self->base;
}

bool udp_resolve(const char *host, int port, udp_address *address, problem *why) {
    ENetAddress found;
    if (enet_address_set_host(&found, host) < 0)
        return FAIL(why, "cannot find the host '%s'; check its spelling", host);
    *address = (udp_address){found.host, (uint16_t)port};
    return true;
}
