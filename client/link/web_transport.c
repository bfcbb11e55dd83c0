#include "client/link/web_transport.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/net/protocol.h"

/* These limit what happens between two polls, however long that is and whatever the server does. */
enum {
    DATAGRAMS_MAX = 16, /* The oldest gives way to one more. */
    PACKETS_MAX = 1024,
    QUEUED_BYTES_MAX = 512 << 10,
    PINGS_ANSWERED_MAX = 64,
};

typedef struct queued_packet {
    channel channel;
    uint8_t *data;
    size_t size;
} queued_packet;

typedef enum web_stage {
    STAGE_CONNECTING,
    STAGE_OPEN,
    STAGE_ENDING, /* What has arrived is still delivered, and then `end`. */
    STAGE_ENDED
} web_stage;

typedef struct web_transport {
    transport base;
    web_link link;
    uint32_t greeting;
    web_stage stage;
    bool owes_connected_event;
    transport_event end;
    LIST(queued_packet) queue;
    int queued_datagrams, pings_answered;
    size_t queued_bytes;
    uint8_t *delivered; /* The data of the last event. */
} web_transport;

static void end_with(web_transport *self, uint32_t code, const char *explanation) {
    if (self->stage >= STAGE_ENDING)
        return;
    self->stage = STAGE_ENDING;
    self->end = (transport_event){TRANSPORT_DISCONNECTED, .code = code, .explanation = explanation};
}

static void break_off(web_transport *self, disconnect_reason reason, const char *explanation) {
    web_link_send_code(&self->link, WEB_DISCONNECT, disconnect_code(reason));
    end_with(self, disconnect_code(reason), explanation);
}

static queued_packet dequeue(web_transport *self, int index) {
    queued_packet *items = self->queue.items, taken = items[index];
    self->queue.count--;
    memmove(items + index, items + index + 1, sizeof taken * (size_t)(self->queue.count - index));
    self->queued_datagrams -= taken.channel == CHANNEL_DATAGRAM;
    self->queued_bytes -= taken.size;
    return taken;
}

static void drop_oldest_datagram(web_transport *self) {
    int oldest = 0;
    while (self->queue.items[oldest].channel != CHANNEL_DATAGRAM)
        oldest++;
    free(dequeue(self, oldest).data);
}

static void enqueue(web_transport *self, channel channel, const web_message *message) {
    if (channel == CHANNEL_DATAGRAM && self->queued_datagrams == DATAGRAMS_MAX)
        drop_oldest_datagram(self);
    if (self->queue.count == PACKETS_MAX || self->queued_bytes + message->size > QUEUED_BYTES_MAX) {
        break_off(self, DISCONNECT_TIMED_OUT, NULL);
        return;
    }
    queued_packet packet = {channel, NEW_ARRAY(uint8_t, message->size), message->size};
    memcpy(packet.data, message->data, message->size);
    LIST_PUSH(self->queue, packet);
    self->queued_datagrams += channel == CHANNEL_DATAGRAM;
    self->queued_bytes += message->size;
}

void web_transport_opened(transport *net) {
    web_transport *self = (web_transport *)net;
    if (self->stage != STAGE_CONNECTING)
        return;
    self->stage = STAGE_OPEN;
    self->owes_connected_event = true;
    web_link_send_code(&self->link, WEB_GREETING, self->greeting);
}

void web_transport_receive(transport *net, const uint8_t *data, size_t size) {
    web_transport *self = (web_transport *)net;
    if (self->stage != STAGE_OPEN)
        return;
    net->bytes_in += size;
    web_message message = web_link_receive(&self->link, data, size);
    switch (message.type) {
    case WEB_DISCONNECT: end_with(self, message.code, NULL); break;
    case WEB_RELIABLE: enqueue(self, CHANNEL_RELIABLE, &message); break;
    case WEB_DATAGRAM: enqueue(self, CHANNEL_DATAGRAM, &message); break;
    case WEB_PING:
        if (self->pings_answered < PINGS_ANSWERED_MAX) {
            self->pings_answered++;
            web_link_acknowledge(&self->link);
        }
        break;
    case WEB_ACKNOWLEDGEMENT: break;
    default: break_off(self, DISCONNECT_BAD_MESSAGE, "it sent a message that makes no sense");
    }
}

void web_transport_closed(transport *net) {
    end_with((web_transport *)net, 0, NULL);
}

static bool web_poll(transport *net, double now, transport_event *event) {
    web_transport *self = (web_transport *)net;
    free(self->delivered);
    self->delivered = NULL;
    self->pings_answered = 0;
    web_link_set_time(&self->link, now);
    if (self->stage == STAGE_OPEN && !web_link_keep_alive(&self->link))
        break_off(self, DISCONNECT_TIMED_OUT, NULL);

    if (self->stage == STAGE_ENDED)
        return false;
    if (self->owes_connected_event) {
        self->owes_connected_event = false;
        *event = (transport_event){.type = TRANSPORT_CONNECTED};
    } else if (self->queue.count > 0) {
        queued_packet packet = dequeue(self, 0);
        self->delivered = packet.data;
        *event = (transport_event){TRANSPORT_RECEIVED, .channel = packet.channel,
                                   .data = packet.data, .size = packet.size};
    } else if (self->stage == STAGE_ENDING) {
        self->stage = STAGE_ENDED;
        *event = self->end;
    } else {
        return false;
    }
    return true;
}

static void web_send(transport *net, int peer, channel channel, const uint8_t *data, size_t size) {
    (void)peer;
    web_transport *self = (web_transport *)net;
    if (self->stage != STAGE_OPEN)
        return;
    net->bytes_out += WEB_HEADER_SIZE + size;
    web_link_send(&self->link, channel, data, size);
}

/* A WebSocket sends each message as it is given. */
static void web_flush(transport *net) {
    (void)net;
}

static void web_disconnect(transport *net, int peer, uint32_t code) {
    (void)peer;
    web_transport *self = (web_transport *)net;
    if (self->stage == STAGE_OPEN)
        web_link_send_code(&self->link, WEB_DISCONNECT, code);
    self->stage = STAGE_ENDED;
}

static peer_quality web_quality(const transport *net, int peer) {
    (void)peer;
    const web_link *link = &((const web_transport *)net)->link;
    return (peer_quality){.datagram_max = DATAGRAM_SIZE_MAX,
                          .round_trip = link->round_trip,
                          .congested = web_link_is_congested(link)};
}

static void web_destroy(transport *net) {
    web_transport *self = (web_transport *)net;
    self->link.socket->close(self->link.socket);
    for (int i = 0; i < self->queue.count; i++)
        free(self->queue.items[i].data);
    free(self->queue.items);
    free(self->delivered);
    free(self);
}

transport *web_transport_connect(web_socket *socket, uint32_t greeting) {
    web_transport *self = NEW(web_transport);
    self->base = (transport){.peer_count = 1,
                             .socket = -1,
                             .poll = web_poll,
                             .send = web_send,
                             .flush = web_flush,
                             .disconnect = web_disconnect,
                             .quality = web_quality,
                             .destroy = web_destroy};
    self->link.socket = socket;
    self->greeting = greeting;
    return &self->base;
}
