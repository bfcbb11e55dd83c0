/* A client's transport over any WebSocket. It opens no socket itself: its owner does, and passes on
 * what happens there. */
#ifndef CLIENT_LINK_WEB_TRANSPORT_H
#define CLIENT_LINK_WEB_TRANSPORT_H

#include "common/net/web_link.h"

/* `socket` has begun to connect. Nothing is sent on it before web_transport_opened. Its `close` is
 * called exactly once, as the transport is destroyed; after that the owner must pass on nothing. */
transport *web_transport_connect(web_socket *socket, uint32_t greeting);

/* `net` is what web_transport_connect returned, and not a transport that wraps it. */
void web_transport_opened(transport *net);
/* Takes one binary message, which it copies. It answers a ping at once. */
void web_transport_receive(transport *net, const uint8_t *data, size_t size);
/* For a socket that has closed, or could not be opened. */
void web_transport_closed(transport *net);

#endif
