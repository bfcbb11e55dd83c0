#include "server/daemon/web/joined_transport.h"

#include <errno.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/net/protocol.h"
#include "common/os/io.h"
#include "common/os/poller.h"

enum { PARTS = 2, NO_PEER = -1 };

typedef struct part {
    transport *net;
    int *joined_peers; /* For each of its own peers, the number that the game knows, or NO_PEER. */
    bool drained;
} part;

typedef struct route {
    part *part; /* It is NULL while the number is free. */
    int peer;
} route;

typedef struct joined_transport {
    transport base; /* Its socket is a poller that watches the parts' sockets. */
    part parts[PARTS];
    int turn;
    route *routes;
} joined_transport;

static void count_traffic(joined_transport *self) {
    self->base.bytes_in = self->parts[0].net->bytes_in + self->parts[1].net->bytes_in;
    self->base.bytes_out = self->parts[0].net->bytes_out + self->parts[1].net->bytes_out;
    self->base.other_datagrams_out =
        self->parts[0].net->other_datagrams_out + self->parts[1].net->other_datagrams_out;
}

static void add_route(joined_transport *self, part *from, int peer) {
    for (int joined = 0; joined < self->base.peer_count; joined++)
        if (!self->routes[joined].part) {
            self->routes[joined] = (route){from, peer};
            from->joined_peers[peer] = joined;
            return;
        }
    from->net->disconnect(from->net, peer, disconnect_code(DISCONNECT_FULL));
}

static void remove_route(route *route) {
    route->part->joined_peers[route->peer] = NO_PEER;
    route->part = NULL;
}

/* False if the event is about a peer that the game does not know. */
static bool renumber(joined_transport *self, part *from, transport_event *event) {
    if (event->type == TRANSPORT_CONNECTED && from->joined_peers[event->peer] == NO_PEER)
        add_route(self, from, event->peer);
    event->peer = from->joined_peers[event->peer];
    if (event->peer == NO_PEER)
        return false;
    if (event->type == TRANSPORT_DISCONNECTED)
        remove_route(&self->routes[event->peer]);
    return true;
}

/* The parts take turns, so that a flood on one does not starve the other. One that has run dry is
 * not asked again until both have, since asking costs a system call. */
static bool joined_poll(transport *net, double now, transport_event *event) {
    joined_transport *self = (joined_transport *)net;
    while (!self->parts[0].drained || !self->parts[1].drained) {
        self->turn = (self->turn + 1) % PARTS;
        part *part = &self->parts[self->turn];
        part->drained = part->drained || !part->net->poll(part->net, now, event);
        if (!part->drained && renumber(self, part, event))
            return true;
    }
    self->parts[0].drained = self->parts[1].drained = false;
    return false;
}

static void joined_send(transport *net, int peer, channel channel, const uint8_t *data,
                        size_t size) {
    const route *route = &((joined_transport *)net)->routes[peer];
    if (route->part)
        route->part->net->send(route->part->net, route->peer, channel, data, size);
}

static void joined_send_batch(transport *net, const outgoing_datagram *batch, int count) {
    joined_transport *self = (joined_transport *)net;
    for (part *part = self->parts; part < self->parts + PARTS; part++) {
        outgoing_datagram share[DATAGRAM_BATCH_MAX];
        int share_count = 0;
        for (const outgoing_datagram *each = batch; each < batch + count; each++)
            if (self->routes[each->peer].part == part)
                share[share_count++] =
                    (outgoing_datagram){self->routes[each->peer].peer, each->data, each->size};
        transport_send_batch(part->net, share, share_count);
    }
}

/* A tick may stop polling before a flood has run dry, and the next must ask both parts afresh. */
static void joined_flush(transport *net) {
    joined_transport *self = (joined_transport *)net;
    for (part *part = self->parts; part < self->parts + PARTS; part++) {
        part->net->flush(part->net);
        part->drained = false;
    }
    count_traffic(self);
}

static void joined_disconnect(transport *net, int peer, uint32_t code) {
    route *route = &((joined_transport *)net)->routes[peer];
    if (!route->part)
        return;
    route->part->net->disconnect(route->part->net, route->peer, code);
    remove_route(route);
}

static peer_quality joined_quality(const transport *net, int peer) {
    const route *route = &((const joined_transport *)net)->routes[peer];
    return route->part ? route->part->net->quality(route->part->net, route->peer)
                       : (peer_quality){0};
}

static void joined_destroy(transport *net) {
    joined_transport *self = (joined_transport *)net;
    io_close(net->socket);
    for (part *part = self->parts; part < self->parts + PARTS; part++) {
        part->net->destroy(part->net);
        free(part->joined_peers);
    }
    free(self->routes);
    free(self);
}

static part part_for(transport *net) {
    part part = {net, .joined_peers = NEW_ARRAY(int, net->peer_count)};
    for (int peer = 0; peer < net->peer_count; peer++)
        part.joined_peers[peer] = NO_PEER;
    return part;
}

transport *joined_transport_create(transport *first, transport *second, problem *why) {
    int poller = poller_open();
    if (!poller_watch(poller, first->socket, 0) || !poller_watch(poller, second->socket, 1)) {
        problem_set(why, "cannot wait for two kinds of player: %s", strerror(errno));
        io_close(poller);
        return NULL;
    }
    joined_transport *self = NEW(joined_transport);
    *self = (joined_transport){.base = {.peer_count = first->peer_count,
                                        .socket = poller,
                                        .poll = joined_poll,
                                        .send = joined_send,
                                        .send_batch = joined_send_batch,
                                        .flush = joined_flush,
                                        .disconnect = joined_disconnect,
                                        .quality = joined_quality,
                                        .destroy = joined_destroy},
                               .parts = {part_for(first), part_for(second)},
                               .routes = NEW_ARRAY(route, first->peer_count)};
    return &self->base;
}
