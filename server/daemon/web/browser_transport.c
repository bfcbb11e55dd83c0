#include "server/daemon/web/browser_transport.h"

#include <errno.h>
#include <string.h>

#include "common/net/protocol.h"
#include "common/os/io.h"
#include "common/os/poller.h"
#include "common/udp/udp_limits.h"
#include "server/daemon/web/websocket.h"

enum {
    SPARE_SLOTS = 256,
    ARRIVALS_A_PASS = 16,
    ARRIVALS_TOKEN = -1,
    GREETING_SECONDS = 5,
    GREETING_FRAMES_MAX = 8,
    /* Closing a socket that has unread data resets it, and the reason could be lost. So the peer is
     * given this long to hang up first. */
    CLOSING_SECONDS = 2,
};

typedef enum peer_stage {
    PEER_GREETING,
    PEER_OPEN,
    PEER_LOST, /* The game has yet to hear that it has gone. */
    PEER_CLOSING
} peer_stage;

typedef struct browser_peer {
    websocket socket;
    web_link link;
    browser_arrival arrival;
    peer_stage stage;
    double deadline; /* It holds while the peer is greeting or closing. */
    int greeting_frames;
    bool is_blocked;     /* The kernel did not take all of the last flush. */
    transport_event end; /* How it was lost. */
} browser_peer;

/* A pass reads once from each peer that is ready, and then sees to everyone's timers. */
typedef struct browser_transport {
    transport base; /* Its socket is the poller. */
    io_pipe arrivals;
    browser_peer **peers; /* A free slot is NULL. */
    int slots_used;       /* Those from here on have always been free. */
    double now;
    bool has_lost;

    enum { PASS_OVER, PASS_READING, PASS_TIMED } pass;
    int *ready, ready_count, next_ready;
    int reading; /* The slot whose messages are in the inbox, or -1. */
    websocket_inbox inbox;
    int next_message;
    size_t next_byte;
} browser_transport;

static void release(browser_transport *self, int slot) {
    browser_peer *peer = self->peers[slot];
    self->base.bytes_out += websocket_flush(&peer->socket);
    poller_forget(self->base.socket, peer->socket.descriptor);
    websocket_free(&peer->socket);
    free(peer);
    self->peers[slot] = NULL;
}

static void begin_closing(browser_transport *self, browser_peer *peer) {
    peer->socket.base.close(&peer->socket.base);
    peer->stage = PEER_CLOSING;
    peer->deadline = self->now + CLOSING_SECONDS;
}

static void lose(browser_transport *self, int slot, uint32_t code, const char *explanation) {
    browser_peer *peer = self->peers[slot];
    if (peer->stage == PEER_GREETING) {
        begin_closing(self, peer);
    } else if (peer->stage == PEER_OPEN) {
        peer->stage = PEER_LOST;
        peer->end =
            (transport_event){TRANSPORT_DISCONNECTED, slot, code, .explanation = explanation};
        self->has_lost = true;
    }
}

static void break_off(browser_transport *self, int slot, disconnect_reason reason) {
    web_link_send_code(&self->peers[slot]->link, WEB_DISCONNECT, disconnect_code(reason));
    lose(self, slot, disconnect_code(reason),
         reason == DISCONNECT_BAD_MESSAGE ? "it sent a message that makes no sense" : NULL);
}

static bool report_lost(browser_transport *self, transport_event *event) {
    for (int slot = 0; slot < self->slots_used; slot++) {
        browser_peer *peer = self->peers[slot];
        if (peer && peer->stage == PEER_LOST) {
            *event = peer->end;
            begin_closing(self, peer);
            return true;
        }
    }
    return self->has_lost = false;
}

/* When none is free, whoever is nearest to a deadline gives way. Returns -1 if nobody can. */
static int find_slot(browser_transport *self) {
    int chosen = -1;
    for (int slot = 0; slot < self->base.peer_count; slot++) {
        const browser_peer *peer = self->peers[slot];
        if (!peer)
            return slot;
        if ((peer->stage == PEER_GREETING || peer->stage == PEER_CLOSING) &&
            (chosen < 0 || peer->deadline < self->peers[chosen]->deadline))
            chosen = slot;
    }
    if (chosen >= 0)
        release(self, chosen);
    return chosen;
}

static void adopt(browser_transport *self, const browser_arrival *arrival) {
    int slot = find_slot(self);
    if (slot < 0 || !poller_watch(self->base.socket, arrival->descriptor, slot)) {
        io_close(arrival->descriptor);
        return;
    }
    browser_peer *peer = self->peers[slot] = NEW(browser_peer);
    websocket_open(&peer->socket, arrival->descriptor, WEB_HEADER_SIZE + UDP_CLIENT_PACKET_MAX);
    peer->link = (web_link){&peer->socket.base, .now = self->now};
    peer->arrival = *arrival;
    peer->deadline = self->now + GREETING_SECONDS;
    if (slot >= self->slots_used)
        self->slots_used = slot + 1;
}

static bool take_arrival(const browser_transport *self, browser_arrival *arrival) {
    return io_read(self->arrivals.reader, arrival, sizeof *arrival) == sizeof *arrival;
}

static void adopt_arrivals(browser_transport *self) {
    browser_arrival arrival;
    for (int i = 0; i < ARRIVALS_A_PASS && take_arrival(self, &arrival); i++)
        adopt(self, &arrival);
}

static void read_peer(browser_transport *self, int slot) {
    browser_peer *peer = self->peers[slot];
    if (!peer)
        return;
    if (peer->stage == PEER_CLOSING) {
        if (!websocket_drain(&peer->socket))
            release(self, slot);
        return;
    }
    self->base.bytes_in += websocket_read(&peer->socket, &self->inbox);
    self->reading = slot;
    self->next_message = 0;
    self->next_byte = 0;
    if (peer->stage == PEER_GREETING &&
        (peer->greeting_frames += self->inbox.other_frames) > GREETING_FRAMES_MAX)
        break_off(self, slot, DISCONNECT_FLOODING);
}

/* Whatever carries no packet is reported as discarded, so that it counts towards a flood. */
static bool translate(browser_transport *self, int slot, const web_message *message,
                      transport_event *event) {
    browser_peer *peer = self->peers[slot];
    if (message->type == WEB_MALFORMED ||
        (message->type == WEB_GREETING) != (peer->stage == PEER_GREETING)) {
        break_off(self, slot, DISCONNECT_BAD_MESSAGE);
        return false;
    }
    *event = (transport_event){TRANSPORT_DISCARDED, slot, .code = message->code};
    switch (message->type) {
    case WEB_GREETING:
        peer->stage = PEER_OPEN;
        event->type = TRANSPORT_CONNECTED;
        break;
    case WEB_DISCONNECT: lose(self, slot, message->code, NULL); return false;
    case WEB_PING: web_link_acknowledge(&peer->link); break;
    case WEB_RELIABLE:
    case WEB_DATAGRAM:
        event->type = TRANSPORT_RECEIVED;
        event->channel = message->type == WEB_DATAGRAM ? CHANNEL_DATAGRAM : CHANNEL_RELIABLE;
        event->data = message->data;
        event->size = message->size;
        break;
    default: break;
    }
    return true;
}

/* Takes one step through the inbox, and returns true if that made an event. */
static bool take_from_inbox(browser_transport *self, transport_event *event) {
    int slot = self->reading;
    browser_peer *peer = self->peers[slot];
    if (peer->stage <= PEER_OPEN && self->next_message < self->inbox.sizes.count) {
        size_t size = self->inbox.sizes.items[self->next_message++];
        web_message message =
            web_link_receive(&peer->link, self->inbox.data.items + self->next_byte, size);
        self->next_byte += size;
        return translate(self, slot, &message, event);
    }
    if (peer->stage == PEER_OPEN && self->inbox.other_frames-- > 0) {
        *event = (transport_event){TRANSPORT_DISCARDED, .peer = slot};
        return true;
    }
    self->reading = -1;
    return false;
}

static void check_peer(browser_transport *self, int slot) {
    browser_peer *peer = self->peers[slot];
    web_link_set_time(&peer->link, self->now);
    if (peer->stage == PEER_CLOSING) {
        if (self->now > peer->deadline)
            release(self, slot);
    } else if (peer->socket.state == WEBSOCKET_VIOLATED) {
        break_off(self, slot, DISCONNECT_BAD_MESSAGE);
    } else if (peer->stage == PEER_GREETING && self->now > peer->deadline) {
        break_off(self, slot, DISCONNECT_TOO_SLOW);
    } else if (peer->socket.state == WEBSOCKET_ENDED ||
               (peer->stage == PEER_OPEN && !web_link_keep_alive(&peer->link))) {
        break_off(self, slot, DISCONNECT_TIMED_OUT);
    }
}

static bool browser_poll(transport *net, double now, transport_event *event) {
    browser_transport *self = (browser_transport *)net;
    self->now = now;
    if (self->pass == PASS_OVER) {
        self->ready_count = poller_take_ready(net->socket, self->ready, net->peer_count);
        self->next_ready = 0;
        self->pass = PASS_READING;
    }
    for (;;) {
        if (self->has_lost && report_lost(self, event))
            return true;
        if (self->reading >= 0) {
            if (take_from_inbox(self, event))
                return true;
        } else if (self->next_ready < self->ready_count) {
            int token = self->ready[self->next_ready++];
            if (token == ARRIVALS_TOKEN)
                adopt_arrivals(self);
            else
                read_peer(self, token);
        } else if (self->pass == PASS_READING) {
            self->pass = PASS_TIMED;
            for (int slot = 0; slot < self->slots_used; slot++)
                if (self->peers[slot])
                    check_peer(self, slot);
        } else {
            self->pass = PASS_OVER;
            return false;
        }
    }
}

static void browser_send(transport *net, int slot, channel channel, const uint8_t *data,
                         size_t size) {
    browser_peer *peer = ((browser_transport *)net)->peers[slot];
    if (peer && peer->stage == PEER_OPEN && (channel == CHANNEL_RELIABLE || !peer->is_blocked))
        web_link_send(&peer->link, channel, data, size);
}

static void browser_flush(transport *net) {
    browser_transport *self = (browser_transport *)net;
    for (int slot = 0; slot < self->slots_used; slot++) {
        browser_peer *peer = self->peers[slot];
        if (!peer)
            continue;
        net->bytes_out += websocket_flush(&peer->socket);
        peer->is_blocked = peer->socket.unsent.count > 0;
    }
}

static void browser_disconnect(transport *net, int slot, uint32_t code) {
    browser_transport *self = (browser_transport *)net;
    browser_peer *peer = self->peers[slot];
    if (!peer)
        return;
    if (peer->stage == PEER_OPEN)
        web_link_send_code(&peer->link, WEB_DISCONNECT, code);
    begin_closing(self, peer);
}

static peer_quality browser_quality(const transport *net, int slot) {
    const browser_peer *peer = ((const browser_transport *)net)->peers[slot];
    return (peer_quality){.datagram_max = DATAGRAM_SIZE_MAX,
                          .round_trip = peer->link.round_trip,
                          .address = peer->arrival.address,
                          .congested = peer->is_blocked || web_link_is_congested(&peer->link),
                          .is_browser = true,
                          .behind_proxy = peer->arrival.behind_proxy};
}

static void browser_destroy(transport *net) {
    browser_transport *self = (browser_transport *)net;
    for (int slot = 0; slot < self->slots_used; slot++) {
        if (!self->peers[slot])
            continue;
        websocket_drain(&self->peers[slot]->socket);
        release(self, slot);
    }
    for (browser_arrival arrival; take_arrival(self, &arrival);)
        io_close(arrival.descriptor);
    io_close(self->arrivals.reader);
    io_close(self->arrivals.writer);
    io_close(net->socket);
    free(self->inbox.data.items);
    free(self->inbox.sizes.items);
    free(self->ready);
    free((void *)self->peers);
    free(self);
}

transport *browser_transport_create(int peer_count, problem *why) {
    browser_transport *self = NEW(browser_transport);
    int slots = peer_count + SPARE_SLOTS;
    *self = (browser_transport){.base = {.peer_count = slots,
                                         .socket = poller_open(),
                                         .poll = browser_poll,
                                         .send = browser_send,
                                         .flush = browser_flush,
                                         .disconnect = browser_disconnect,
                                         .quality = browser_quality,
                                         .destroy = browser_destroy},
                                .arrivals = io_pipe_open(),
                                .peers = NEW_ARRAY(browser_peer *, slots),
                                .ready = NEW_ARRAY(int, slots),
                                .reading = -1};
    if (!poller_watch(self->base.socket, self->arrivals.reader, ARRIVALS_TOKEN)) {
        problem_set(why, "cannot wait for browsers: %s", strerror(errno));
        browser_destroy(&self->base);
        return NULL;
    }
    /* Each arrival in the pipe holds a descriptor. */
    io_pipe_resize(self->arrivals.writer, 2 * slots * (int)sizeof(browser_arrival));
    return &self->base;
}

/* So small a write to a pipe is whole, or does not happen. */
void browser_transport_hand_over(transport *net, const browser_arrival *arrival) {
    if (io_write(((browser_transport *)net)->arrivals.writer, arrival, sizeof *arrival) < 0)
        io_close(arrival->descriptor);
}
