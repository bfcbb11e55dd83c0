#include "client/local/loopback.h"

#include "common/base/memory.h"
#include "common/net/address.h"
#include "common/net/snapshot_codec.h"

/* Only peer 0 is ever used, but a server takes in a number of packets a tick for each peer. */
enum { SERVER_PEERS = 32 };

typedef struct loopback_end {
    transport base;
    struct loopback_end *other; /* NULL while there is no connection. */
    LIST(transport_event) arrivals;
    int taken; /* So many of the arrivals have been polled. Each owns a copy of its data. */
} loopback_end;

static void clear_arrivals(loopback_end *self) {
    for (int i = 0; i < self->arrivals.count; i++)
        free((void *)self->arrivals.items[i].data);
    self->arrivals.count = self->taken = 0;
}

static bool loopback_poll(transport *net, double now, transport_event *event) {
    (void)now;
    loopback_end *self = (loopback_end *)net;
    if (self->taken == self->arrivals.count) {
        clear_arrivals(self);
        return false;
    }
    *event = self->arrivals.items[self->taken++];
    net->bytes_in += event->size;
    return true;
}

static void loopback_send(transport *net, int peer, channel channel, const uint8_t *data,
                          size_t size) {
    (void)peer;
    loopback_end *other = ((loopback_end *)net)->other;
    if (!other)
        return;
    net->bytes_out += size;
    LIST_PUSH(other->arrivals,
              (transport_event){TRANSPORT_RECEIVED, .channel = channel,
                                .data = bytes_copy(data, size).data, .size = size});
}

static void loopback_flush(transport *net) {
    (void)net;
}

static void loopback_disconnect(transport *net, int peer, uint32_t code) {
    (void)peer;
    loopback_end *self = (loopback_end *)net;
    if (!self->other)
        return;
    LIST_PUSH(self->other->arrivals, (transport_event){TRANSPORT_DISCONNECTED, .code = code});
    self->other->other = NULL;
    self->other = NULL;
}

static peer_quality loopback_quality(const transport *net, int peer) {
    (void)net, (void)peer;
    peer_quality quality = {.datagram_max = SNAPSHOT_SIZE_MAX};
    address_from_text("127.0.0.1", &quality.address);
    return quality;
}

static void loopback_destroy(transport *net) {
    loopback_end *self = (loopback_end *)net;
    loopback_disconnect(net, 0, 0);
    clear_arrivals(self);
    free(self->arrivals.items);
    free(self);
}

static loopback_end *create_end(int peer_count) {
    loopback_end *self = NEW(loopback_end);
    self->base = (transport){.peer_count = peer_count,
                             .socket = -1,
                             .poll = loopback_poll,
                             .send = loopback_send,
                             .flush = loopback_flush,
                             .disconnect = loopback_disconnect,
                             .quality = loopback_quality,
                             .destroy = loopback_destroy};
    return self;
}

transport *loopback_listen(void) {
    return &create_end(SERVER_PEERS)->base;
}

transport *loopback_connect(transport *server, uint32_t greeting) {
    loopback_end *listener = (loopback_end *)server, *caller = create_end(1);
    loopback_disconnect(server, 0, 0);
    listener->other = caller;
    caller->other = listener;
    LIST_PUSH(listener->arrivals, (transport_event){TRANSPORT_CONNECTED, .code = greeting});
    LIST_PUSH(caller->arrivals, (transport_event){.type = TRANSPORT_CONNECTED});
    return &caller->base;
}
