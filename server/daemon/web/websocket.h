/* The server's end of an open WebSocket, framed by wslay. Nothing here waits, and what a peer can
 * make it hold is bounded. */
#ifndef SERVER_DAEMON_WEB_WEBSOCKET_H
#define SERVER_DAEMON_WEB_WEBSOCKET_H

#include "common/base/memory.h"
#include "common/net/web_link.h"

enum { WEBSOCKET_BACKLOG_MAX = 512 << 10 };

typedef enum websocket_state {
    WEBSOCKET_OPEN,
    WEBSOCKET_ENDED,    /* The peer closed it, or let too much wait to be sent. */
    WEBSOCKET_VIOLATED, /* The peer sent text, too large a message, or what is not WebSocket. */
} websocket_state;

/* What one read brought. Its owner frees both lists. */
typedef struct websocket_inbox {
    LIST(uint8_t) data; /* The messages, one after another. */
    LIST(size_t) sizes;
    int other_frames; /* Pings, pongs, and fragments that ended no message. */
} websocket_inbox;

typedef struct websocket {
    web_socket base; /* What is sent through this leaves at the next flush. */
    int descriptor;
    websocket_state state;
    LIST(uint8_t) unsent;
    struct wslay_event_context *framing;
    bytes arrived; /* These two are set during a read. */
    websocket_inbox *inbox;
} websocket;

/* It takes over the descriptor, and must stay where it is. */
void websocket_open(websocket *socket, int descriptor, size_t message_max);
void websocket_free(websocket *socket);

/* Replaces what is in the inbox, and returns how many bytes it read. That is 2 kB at most, so that
 * no peer takes much of a tick. */
size_t websocket_read(websocket *socket, websocket_inbox *inbox);
/* Throws away some of what has arrived. False once the peer has hung up. */
bool websocket_drain(const websocket *socket);
/* Returns how many bytes the kernel took. */
size_t websocket_flush(websocket *socket);

#endif
