#include "tests/support/sim_link.h"

#include <assert.h>
#include <math.h>
#include <string.h>

typedef struct sim_packet {
    double due;
    transport_event event; /* The packet owns the data. */
} sim_packet;

typedef struct sim_end {
    transport base;
    sim_link *link;
    int number;                  /* A client's number among the server's peers. */
    const sim_connector *caller; /* The connector that made this end, or NULL. */
    double uncut_at;
    LIST(sim_packet) queue; /* The packet that is due soonest comes first. */
    const uint8_t *polled_data;
    bool disconnected[SIM_PEERS];
    double reliable_due[SIM_PEERS]; /* When the last reliable packet to each peer is due. */
} sim_end;

static bool is_server(const sim_end *end) {
    return end == end->link->server;
}

static bool is_cut(const sim_end *end, int peer) {
    const sim_connector *caller =
        is_server(end) ? end->link->clients.items[peer]->caller : end->caller;
    return caller && caller->cut;
}

static double travel_time(sim_link *link) {
    double spread = rng_range(&link->rng, -1000, 1000) / 1000.0;
    return fmax(link->conditions.round_trip / 2 + link->conditions.jitter * spread, 0);
}

static void enqueue(sim_end *from, int peer, double due, transport_event event) {
    sim_end *to = is_server(from) ? from->link->clients.items[peer] : from->link->server;
    if (!to || from->disconnected[peer])
        return;
    event.peer = from->number;
    event.data = bytes_copy(event.data, event.size).data;
    int slot = to->queue.count;
    LIST_PUSH(to->queue, (sim_packet){0});
    for (; slot > 0 && to->queue.items[slot - 1].due > due; slot--)
        to->queue.items[slot] = to->queue.items[slot - 1];
    to->queue.items[slot] = (sim_packet){due, event};
}

/* A loss costs a round trip, and holds up all that follows. */
static void enqueue_reliably(sim_end *from, int peer, transport_event event) {
    enum { RETRIES_MAX = 8 };
    sim_link *link = from->link;
    double due = link->now + travel_time(link);
    for (int i = 0; i < RETRIES_MAX && rng_percent(&link->rng, link->conditions.loss); i++)
        due += link->conditions.round_trip;
    from->reliable_due[peer] = fmax(from->reliable_due[peer], due);
    enqueue(from, peer, from->reliable_due[peer], event);
}

static void sim_send(transport *transport, int peer, channel channel, const uint8_t *data,
                     size_t size) {
    static const double held_back = 0.045;
    sim_end *from = (sim_end *)transport;
    sim_link *link = from->link;
    transport_event event = {TRANSPORT_RECEIVED, .channel = channel, .data = data, .size = size};
    transport->bytes_out += size;
    if (channel == CHANNEL_RELIABLE) {
        link->reliable_bytes_down += is_server(from) ? (int64_t)size : 0;
        enqueue_reliably(from, peer, event);
        return;
    }
    if (size > link->largest_datagram)
        link->largest_datagram = size;
    if (is_cut(from, peer) || rng_percent(&link->rng, link->conditions.loss))
        return;
    for (int copies = 1 + rng_percent(&link->rng, link->conditions.duplicates); copies > 0;
         copies--) {
        double delay = rng_percent(&link->rng, link->conditions.reordering) ? held_back : 0;
        enqueue(from, peer, link->now + delay + travel_time(link), event);
    }
}

static transport_event take(sim_end *self, int index) {
    sim_packet *slot = &self->queue.items[index];
    transport_event taken = slot->event;
    memmove(slot, slot + 1, (size_t)(--self->queue.count - index) * sizeof *slot);
    return taken;
}

static bool has_timed_out(sim_end *self) {
    enum { TIMEOUT_SECONDS = 10 };
    if (!self->caller || !self->caller->cut)
        self->uncut_at = self->link->now;
    return !self->disconnected[0] && self->link->now - self->uncut_at >= TIMEOUT_SECONDS;
}

/* Returns -1 if nothing is due. Packets on a connection that is cut wait until it is restored. */
static int find_due(const sim_end *self) {
    for (int i = 0; i < self->queue.count && self->queue.items[i].due <= self->link->now; i++) {
        int peer = self->queue.items[i].event.peer;
        if (!self->disconnected[peer] && !is_cut(self, peer))
            return i;
    }
    return -1;
}

static bool sim_poll(transport *transport, double now, transport_event *event) {
    (void)now; /* The caller's clock may drift. */
    sim_end *self = (sim_end *)transport;
    if (has_timed_out(self)) {
        *event = (transport_event){.type = TRANSPORT_DISCONNECTED};
        return self->disconnected[0] = true;
    }
    int due = find_due(self);
    if (due < 0)
        return false;
    free((void *)self->polled_data);
    *event = take(self, due);
    self->polled_data = event->data;
    transport->bytes_in += event->size;
    self->disconnected[event->peer] = event->type == TRANSPORT_DISCONNECTED;
    if (is_server(self) && event->type == TRANSPORT_CONNECTED)
        enqueue_reliably(self, event->peer, (transport_event){.type = TRANSPORT_CONNECTED});
    return true;
}

static void sim_disconnect(transport *transport, int peer, uint32_t code) {
    sim_end *self = (sim_end *)transport;
    enqueue_reliably(self, peer, (transport_event){TRANSPORT_DISCONNECTED, .code = code});
    self->disconnected[peer] = true;
}

static peer_quality sim_quality(const transport *transport, int peer) {
    (void)peer;
    return (peer_quality){SIM_DATAGRAM_MAX,
                          .round_trip = ((const sim_end *)transport)->link->conditions.round_trip};
}

static void sim_flush(transport *transport) {
    (void)transport; /* Packets leave as they are sent. */
}

/* The link frees the ends itself. This only drops what a cut connection could not deliver, because
 * nobody is left to resend it. */
static void sim_destroy(transport *transport) {
    sim_end *self = (sim_end *)transport, *server = self->link->server;
    if (!server || self == server || !is_cut(self, 0))
        return;
    for (int i = server->queue.count - 1; i >= 0; i--)
        if (server->queue.items[i].event.peer == self->number)
            free((void *)take(server, i).data);
}

static sim_end *open_end(sim_link *link, int peer_count) {
    sim_end *end = NEW(sim_end);
    end->link = link;
    end->uncut_at = link->now;
    end->base = (transport){.peer_count = peer_count,
                            .poll = sim_poll,
                            .send = sim_send,
                            .flush = sim_flush,
                            .disconnect = sim_disconnect,
                            .quality = sim_quality,
                            .destroy = sim_destroy};
    return end;
}

transport *sim_listen(sim_link *link) {
    link->server = open_end(link, SIM_PEERS);
    return &link->server->base;
}

transport *sim_connect(sim_link *link, uint32_t greeting) {
    assert(link->clients.count < SIM_PEERS);
    sim_end *end = open_end(link, 1);
    end->number = link->clients.count;
    LIST_PUSH(link->clients, end);
    enqueue_reliably(end, 0, (transport_event){TRANSPORT_CONNECTED, .code = greeting});
    return &end->base;
}

static transport *call(connector *connector, problem *why) {
    (void)why;
    sim_connector *self = (sim_connector *)connector;
    transport *transport = sim_connect(self->link, self->greeting);
    ((sim_end *)transport)->caller = self;
    self->calls++;
    return transport;
}

sim_connector sim_connector_on(sim_link *link, uint32_t greeting) {
    return (sim_connector){{.call = call}, .link = link, .greeting = greeting};
}

static void free_end(sim_end *end) {
    if (!end)
        return;
    for (int i = 0; i < end->queue.count; i++)
        free((void *)end->queue.items[i].event.data);
    free(end->queue.items);
    free((void *)end->polled_data);
    free(end);
}

void sim_link_free(sim_link *link) {
    free_end(link->server);
    for (int i = 0; i < link->clients.count; i++)
        free_end(link->clients.items[i]);
    free(link->clients.items);
}
