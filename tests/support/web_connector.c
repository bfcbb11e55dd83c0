#include "tests/support/web_connector.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <wslay/wslay.h>

#include "client/link/web_transport.h"
#include "common/net/protocol.h"
#include "common/net/secure_transport.h"
#include "common/os/io.h"
#include "common/os/tcp.h"

typedef struct client_socket {
    web_socket base;
    web_connector *owner;
    int descriptor;
    wslay_event_context_ptr framing;
    transport *net;
    char answer[4096]; /* The handshake's. */
    size_t answer_size;
    bool is_open;
} client_socket;

static ssize_t as_wslay_result(wslay_event_context_ptr framing, ptrdiff_t moved) {
    if (moved <= 0)
        wslay_event_set_error(framing, moved ? WSLAY_ERR_CALLBACK_FAILURE : WSLAY_ERR_WOULDBLOCK);
    return moved > 0 ? moved : -1;
}

static ssize_t read_bytes(wslay_event_context_ptr framing, uint8_t *data, size_t capacity,
                          int flags, void *context) {
    (void)flags;
    return as_wslay_result(framing,
                           tcp_receive(((client_socket *)context)->descriptor, data, capacity));
}

/* A browser sends each frame in one piece. */
static ssize_t write_bytes(wslay_event_context_ptr framing, const uint8_t *data, size_t size,
                           int flags, void *context) {
    return as_wslay_result(framing, send(((client_socket *)context)->descriptor, data, size,
                                         MSG_NOSIGNAL | (flags & WSLAY_MSG_MORE ? MSG_MORE : 0)));
}

static int make_mask(wslay_event_context_ptr framing, uint8_t *mask, size_t size, void *context) {
    (void)framing, (void)context;
    randombytes_buf(mask, size);
    return 0;
}

static void take_message(wslay_event_context_ptr framing,
                         const struct wslay_event_on_msg_recv_arg *message, void *context) {
    (void)framing;
    if (message->opcode == WSLAY_BINARY_FRAME)
        web_transport_receive(((client_socket *)context)->net, message->msg, message->msg_length);
}

static void send_message(web_socket *base, const uint8_t *data, size_t size) {
    wslay_event_context_ptr framing = ((client_socket *)base)->framing;
    wslay_event_queue_msg(framing, &(struct wslay_event_msg){WSLAY_BINARY_FRAME, data, size});
    wslay_event_send(framing);
}

static void close_socket(web_socket *base) {
    client_socket *self = (client_socket *)base;
    self->owner->socket = NULL;
    wslay_event_context_free(self->framing);
    io_close(self->descriptor);
    free(self);
}

/* It reads a byte at a time, so as to leave the first frame where it is. */
static void read_answer(client_socket *self) {
    while (!strstr(self->answer, "\r\n\r\n")) {
        ptrdiff_t size = self->answer_size + 1 < sizeof self->answer
                             ? tcp_receive(self->descriptor, self->answer + self->answer_size, 1)
                             : -1;
        if (size < 0)
            web_transport_closed(self->net);
        if (size <= 0)
            return;
        self->answer_size++;
    }
    self->is_open = strncmp(self->answer, "HTTP/1.1 101", 12) == 0;
    (self->is_open ? web_transport_opened : web_transport_closed)(self->net);
}

void web_connector_receive(web_connector *connector) {
    client_socket *socket = connector->socket;
    if (socket && !socket->is_open)
        read_answer(socket);
    else if (socket &&
             (wslay_event_recv(socket->framing) != 0 || !wslay_event_want_read(socket->framing)))
        web_transport_closed(socket->net);
}

static bool note_key(void *connector, const net_key *key, problem *why) {
    (void)why;
    ((web_connector *)connector)->connector.key = *key;
    return true;
}

static transport *call(connector *connector, problem *why) {
    static const struct wslay_event_callbacks callbacks = {read_bytes, write_bytes, make_mask,
                                                           .on_msg_recv_callback = take_message};
    web_connector *self = (web_connector *)connector;
    struct sockaddr_in from = {AF_INET, .sin_addr = {inet_addr(self->from)}},
                       to = {AF_INET, htons((uint16_t)self->port),
                             .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int descriptor = socket(AF_INET, SOCK_STREAM, 0);
    if (descriptor < 0 || bind(descriptor, (struct sockaddr *)&from, sizeof from) != 0 ||
        connect(descriptor, (struct sockaddr *)&to, sizeof to) != 0) {
        io_close(descriptor);
        problem_set(why, "cannot connect to port %d", self->port);
        return NULL;
    }
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    dprintf(descriptor,
            "GET %s HTTP/1.1\r\n%sUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n",
            self->path, self->headers);
    client_socket *socket = self->socket = NEW(client_socket);
    *socket = (client_socket){{send_message, close_socket}, self, .descriptor = descriptor};
    if (wslay_event_context_client_init(&socket->framing, &callbacks, socket) != 0)
        abort();
    socket->net = web_transport_connect(&socket->base, self->greeting);
    return secure_transport_connect(socket->net, note_key, self);
}

web_connector web_connector_to(int port) {
    return (web_connector){.connector.call = call,
                           .port = port,
                           .from = "127.0.0.1",
                           .path = "/play",
                           .headers = "Host: 127.0.0.1\r\n",
                           .greeting = PROTOCOL_GREETING};
}
