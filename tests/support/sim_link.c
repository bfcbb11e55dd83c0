#include "tests/support/sim_link.h"

#include <assert.h>
#include <math.h>
#include <string.h>

typedef struct sim_packet {
    double due;
    transport_event event; /* Owns its data. */
} sim_packet;

typedef struct sim_end {
    transport base;
    sim_link *link;
    int number;                /* A client's, as a peer of the server. */
    const sim_connector *line; /* That a client called with, or NULL. */
    double uncut_at;
    LIST(sim_packet) inbox; /* The soonest first. */
    const uint8_t *lent;
    bool hung_up[SIM_PEERS];
    double reliable_due[SIM_PEERS]; /* Of the last that was sent to each peer. */
} sim_end;

static bool is_server(const sim_end *end) {
    return end == end->link->server;
}

static bool is_cut(const sim_end *end, int peer) {
    const sim_connector *line = is_server(end) ? end->link->clients.items[peer]->line : end->line;
    return line && line->cut;
}

static double travel_time(sim_link *link) {
    double spread = rng_range(&link->random, -1000, 1000) / 1000.0;
    return fmax(link->weather.round_trip / 2 + link->weather.jitter * spread, 0);
}

static void post(sim_end *from, int peer, double due, transport_event event) {
    sim_end *to = is_server(from) ? from->link->clients.items[peer] : from->link->server;
    if (!to || from->hung_up[peer])
        return;
    event.peer = from->number;
    event.data = bytes_copy(event.data, event.size).data;
    int place = to->inbox.count;
    LIST_PUSH(to->inbox, (sim_packet){0});
    for (; place > 0 && to->inbox.items[place - 1].due > due; place--)
        to->inbox.items[place] = to->inbox.items[place - 1];
    to->inbox.items[place] = (sim_packet){due, event};
}

/* A loss costs a round trip, and holds up all that follows. */
static void post_reliably(sim_end *from, int peer, transport_event event) {
    enum { RETRIES_MAX = 8 };
    sim_link *link = from->link;
    double due = link->now + travel_time(link);
    for (int i = 0; i < RETRIES_MAX && rng_percent(&link->random, link->weather.loss); i++)
        due += link->weather.round_trip;
    from->reliable_due[peer] = fmax(from->reliable_due[peer], due);
    post(from, peer, from->reliable_due[peer], event);
}

static void sim_send(transport *net, int peer, channel channel, const uint8_t *data, size_t size) {
    static const double held_back = 0.045;
    sim_end *from = (sim_end *)net;
    sim_link *link = from->link;
    transport_event event = {TRANSPORT_RECEIVED, .channel = channel, .data = data, .size = size};
    net->bytes_out += size;
    if (channel == CHANNEL_RELIABLE) {
        link->reliable_bytes_down += is_server(from) ? (int64_t)size : 0;
        post_reliably(from, peer, event);
        return;
    }
    if (size > link->largest_datagram)
        link->largest_datagram = size;
    if (is_cut(from, peer) || rng_percent(&link->random, link->weather.loss))
        return;
    for (int copies = 1 + rng_percent(&link->random, link->weather.duplicates); copies > 0;
         copies--) {
        double delay = rng_percent(&link->random, link->weather.reordering) ? held_back : 0;
        post(from, peer, link->now + delay + travel_time(link), event);
    }
}

static transport_event take(sim_end *self, int index) {
    sim_packet *place = &self->inbox.items[index];
    transport_event taken = place->event;
    memmove(place, place + 1, (size_t)(--self->inbox.count - index) * sizeof *place);
    return taken;
}

static bool has_timed_out(sim_end *self) {
    enum { TIMEOUT_SECONDS = 10 };
    if (!self->line || !self->line->cut)
        self->uncut_at = self->link->now;
    return !self->hung_up[0] && self->link->now - self->uncut_at >= TIMEOUT_SECONDS;
}

/* What is on its way over a line that is cut waits for it to be mended. -1 if nothing is due. */
static int find_due(const sim_end *self) {
    for (int i = 0; i < self->inbox.count && self->inbox.items[i].due <= self->link->now; i++) {
        int peer = self->inbox.items[i].event.peer;
        if (!self->hung_up[peer] && !is_cut(self, peer))
            return i;
    }
    return -1;
}

static bool sim_poll(transport *net, double now, transport_event *event) {
    (void)now; /* The caller's clock may drift. */
    sim_end *self = (sim_end *)net;
    if (has_timed_out(self)) {
        *event = (transport_event){.type = TRANSPORT_DISCONNECTED};
        return self->hung_up[0] = true;
    }
    int due = find_due(self);
    if (due < 0)
        return false;
    free((void *)self->lent);
    *event = take(self, due);
    self->lent = event->data;
    net->bytes_in += event->size;
    self->hung_up[event->peer] = event->type == TRANSPORT_DISCONNECTED;
    if (is_server(self) && event->type == TRANSPORT_CONNECTED)
        post_reliably(self, event->peer, (transport_event){.type = TRANSPORT_CONNECTED});
    return true;
}

static void sim_disconnect(transport *net, int peer, uint32_t code) {
    sim_end *self = (sim_end *)net;
    post_reliably(self, peer, (transport_event){TRANSPORT_DISCONNECTED, .code = code});
    self->hung_up[peer] = true;
}

static peer_quality sim_quality(const transport *net, int peer) {
    (void)peer;
    return (peer_quality){SIM_DATAGRAM_MAX,
                          .round_trip = ((const sim_end *)net)->link->weather.round_trip};
}

static void sim_flush(transport *net) {
    (void)net; /* Packets leave as they are sent. */
}

/* The link frees its own ends. What could not be delivered will now never be sent again. */
static void sim_destroy(transport *net) {
    sim_end *self = (sim_end *)net, *server = self->link->server;
    if (!server || self == server || !is_cut(self, 0))
        return;
    for (int i = server->inbox.count - 1; i >= 0; i--)
        if (server->inbox.items[i].event.peer == self->number)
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
    post_reliably(end, 0, (transport_event){TRANSPORT_CONNECTED, .code = greeting});
    return &end->base;
}

static transport *call(connector *connector, problem *why) {
    (void)why;
    sim_connector *self = (sim_connector *)connector;
    transport *net = sim_connect(self->link, self->greeting);
    ((sim_end *)net)->line = self;
    self->calls++;
    return net;
}

sim_connector sim_connector_on(sim_link *link, uint32_t greeting) {
    return (sim_connector){{.call = call}, .link = link, .greeting = greeting};
}

static void free_end(sim_end *end) {
    if (!end)
        return;
    for (int i = 0; i < end->inbox.count; i++)
        free((void *)end->inbox.items[i].event.data);
    free(end->inbox.items);
    free((void *)end->lent);
    free(end);
}

void sim_link_free(sim_link *link) {
    free_end(link->server);
    for (int i = 0; i < link->clients.count; i++)
        free_end(link->clients.items[i]);
    free(link->clients.items);
}
