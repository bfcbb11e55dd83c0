#include "server/daemon/web/websocket.h"

#include <string.h>
#include <wslay/wslay.h>

#include "common/os/io.h"
#include "common/os/tcp.h"

enum { READ_SIZE = 2048, KEPT_BUFFER_MAX = 8192 };

static void set_failed(websocket *socket, websocket_state state) {
    if (socket->state == WEBSOCKET_OPEN)
        socket->state = state;
}

static ssize_t supply_bytes(wslay_event_context_ptr framing, uint8_t *data, size_t capacity,
                            int flags, void *context) {
    (void)flags;
    bytes *arrived = &((websocket *)context)->arrived;
    size_t size = arrived->size < capacity ? arrived->size : capacity;
    if (size == 0) {
        wslay_event_set_error(framing, WSLAY_ERR_WOULDBLOCK);
        return -1;
    }
    memcpy(data, arrived->data, size);
    *arrived = (bytes){arrived->data + size, arrived->size - size};
    return (ssize_t)size;
}

/* wslay gives a frame's header and its payload apart. Gathering them saves a system call. */
static ssize_t gather_bytes(wslay_event_context_ptr framing, const uint8_t *data, size_t size,
                            int flags, void *context) {
    (void)flags;
    websocket *socket = context;
    int total = socket->unsent.count + (int)size;
    if (total > WEBSOCKET_BACKLOG_MAX) {
        wslay_event_set_error(framing, WSLAY_ERR_CALLBACK_FAILURE);
        return -1;
    }
    LIST_RESERVE(socket->unsent, total);
    memcpy(socket->unsent.items + socket->unsent.count, data, size);
    socket->unsent.count = total;
    return (ssize_t)size;
}

static void count_frame(wslay_event_context_ptr framing, void *context) {
    (void)framing;
    ((websocket *)context)->inbox->other_frames++;
}

static void take_message(wslay_event_context_ptr framing,
                         const struct wslay_event_on_msg_recv_arg *message, void *context) {
    websocket *socket = context;
    websocket_inbox *inbox = socket->inbox;
    if (wslay_is_ctrl_frame(message->opcode))
        return;
    if (message->opcode != WSLAY_BINARY_FRAME || message->msg_length == 0) {
        wslay_event_shutdown_read(framing);
        return;
    }
    inbox->other_frames--;
    LIST_RESERVE(inbox->data, inbox->data.count + (int)message->msg_length);
    memcpy(inbox->data.items + inbox->data.count, message->msg, message->msg_length);
    inbox->data.count += (int)message->msg_length;
    LIST_PUSH(inbox->sizes, message->msg_length);
}

static void frame_queued(websocket *socket) {
    if (wslay_event_send(socket->framing) != 0)
        set_failed(socket, WEBSOCKET_ENDED);
}

static void send_message(web_socket *base, const uint8_t *data, size_t size) {
    websocket *socket = (websocket *)base;
    wslay_event_queue_msg(socket->framing,
                          &(struct wslay_event_msg){WSLAY_BINARY_FRAME, data, size});
    frame_queued(socket);
}

static void send_close(web_socket *base) {
    websocket *socket = (websocket *)base;
    wslay_event_queue_close(socket->framing, WSLAY_CODE_NORMAL_CLOSURE, NULL, 0);
    frame_queued(socket);
}

void websocket_open(websocket *socket, int descriptor, size_t message_max) {
    static const struct wslay_event_callbacks callbacks = {.recv_callback = supply_bytes,
                                                           .send_callback = gather_bytes,
                                                           .on_frame_recv_end_callback =
                                                               count_frame,
                                                           .on_msg_recv_callback = take_message};
    *socket = (websocket){{send_message, send_close}, .descriptor = descriptor};
    if (wslay_event_context_server_init(&socket->framing, &callbacks, socket) != 0)
        abort();
    wslay_event_config_set_max_recv_msg_length(socket->framing, message_max);
}

void websocket_free(websocket *socket) {
    wslay_event_context_free(socket->framing);
    free(socket->unsent.items);
    io_close(socket->descriptor);
}

size_t websocket_read(websocket *socket, websocket_inbox *inbox) {
    uint8_t data[READ_SIZE];
    inbox->data.count = inbox->sizes.count = inbox->other_frames = 0;
    ptrdiff_t size = tcp_receive(socket->descriptor, data, sizeof data);
    if (size < 0)
        set_failed(socket, WEBSOCKET_ENDED);
    if (size <= 0)
        return 0;
    socket->arrived = (bytes){data, (size_t)size};
    socket->inbox = inbox;
    if (wslay_event_recv(socket->framing) != 0 || !wslay_event_want_read(socket->framing))
        set_failed(socket, wslay_event_get_close_received(socket->framing) ? WEBSOCKET_ENDED
                                                                           : WEBSOCKET_VIOLATED);
    socket->arrived = (bytes){0};
    frame_queued(socket);
    return (size_t)size;
}

bool websocket_drain(const websocket *socket) {
    uint8_t data[READ_SIZE];
    return tcp_receive(socket->descriptor, data, sizeof data) >= 0;
}

size_t websocket_flush(websocket *socket) {
    if (socket->unsent.count == 0)
        return 0;
    ptrdiff_t sent =
        tcp_send(socket->descriptor, socket->unsent.items, (size_t)socket->unsent.count);
    /* A failure is left for a read to find, because the peer's last words may still be there. */
    int gone = sent < 0 ? socket->unsent.count : (int)sent;
    socket->unsent.count -= gone;
    if (gone > 0)
        memmove(socket->unsent.items, socket->unsent.items + gone, (size_t)socket->unsent.count);
    if (socket->unsent.count == 0 && socket->unsent.capacity > KEPT_BUFFER_MAX) {
        free(socket->unsent.items);
        socket->unsent.items = NULL;
        socket->unsent.capacity = 0;
    }
    return sent < 0 ? 0 : (size_t)sent;
}
