#include "tests/support/memory_link.h"

#include <assert.h>
#include <string.h>

#include "common/base/memory.h"

typedef struct memory_end {
    transport base;
    struct memory_end *server; /* It is NULL in the server's own end. */
    int number;
    LIST(struct memory_end *) clients;
    LIST(uint8_t) inbox; /* Each event is followed by its data. */
    int next;
} memory_end;

static void post(memory_end *from, int peer, transport_event event) {
    memory_end *to = from->server ? from->server : from->clients.items[peer];
    if (!to)
        return;
    if (to->next == to->inbox.count)
        to->next = to->inbox.count = 0;
    int start = to->inbox.count;
    event.peer = from->number;
    LIST_RESERVE(to->inbox, to->inbox.count += (int)(sizeof event + event.size));
    memcpy(to->inbox.items + start, &event, sizeof event);
    if (event.size > 0)
        memcpy(to->inbox.items + start + sizeof event, event.data, event.size);
}

static bool memory_poll(transport *net, double now, transport_event *event) {
    (void)now;
    memory_end *self = (memory_end *)net;
    if (self->next == self->inbox.count)
        return false;
    memcpy(event, self->inbox.items + self->next, sizeof *event);
    event->data = self->inbox.items + self->next + sizeof *event;
    self->next += (int)(sizeof *event + event->size);
    if (!self->server && event->type == TRANSPORT_CONNECTED)
        post(self, event->peer, (transport_event){.type = TRANSPORT_CONNECTED});
    return true;
}

static void memory_send(transport *net, int peer, channel channel, const uint8_t *data,
                        size_t size) {
    post((memory_end *)net, peer,
         (transport_event){TRANSPORT_RECEIVED, .channel = channel, .data = data, .size = size});
}

static void memory_send_batch(transport *net, const outgoing_datagram *batch, int count) {
    for (int i = 0; i < count; i++)
        memory_send(net, batch[i].peer, CHANNEL_DATAGRAM, batch[i].data, batch[i].size);
}

static void memory_flush(transport *net) {
    (void)net; /* Packets arrive as they are sent. */
}

static void memory_disconnect(transport *net, int peer, uint32_t code) {
    post((memory_end *)net, peer, (transport_event){TRANSPORT_DISCONNECTED, .code = code});
}

static peer_quality memory_quality(const transport *net, int peer) {
    (void)net, (void)peer;
    return (peer_quality){.datagram_max = DATAGRAM_SIZE_MAX};
}

static void memory_destroy(transport *net) {
    memory_end *self = (memory_end *)net;
    if (self->server)
        self->server->clients.items[self->number] = NULL;
    free((void *)self->clients.items);
    free(self->inbox.items);
    free(self);
}

transport *memory_link_listen(int peer_count) {
    memory_end *end = NEW(memory_end);
    end->base = (transport){.peer_count = peer_count,
                            .socket = -1,
                            .poll = memory_poll,
                            .send = memory_send,
                            .send_batch = memory_send_batch,
                            .flush = memory_flush,
                            .disconnect = memory_disconnect,
                            .quality = memory_quality,
                            .destroy = memory_destroy};
    return &end->base;
}

transport *memory_link_connect(transport *server, uint32_t greeting) {
    memory_end *end = (memory_end *)memory_link_listen(1);
    end->server = (memory_end *)server;
    end->number = end->server->clients.count;
    assert(end->number < server->peer_count);
    LIST_PUSH(end->server->clients, end);
    post(end, 0, (transport_event){TRANSPORT_CONNECTED, .code = greeting});
    return &end->base;
}
