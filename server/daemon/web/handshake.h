/* The HTTP request that opens a WebSocket, as in section 4 of RFC 6455. */
#ifndef SERVER_DAEMON_WEB_HANDSHAKE_H
#define SERVER_DAEMON_WEB_HANDSHAKE_H

#include "server/daemon/http_listener.h"

/* Agrees, and has `upgrade` called once the reply has left; or says what is wrong with the request.
 */
http_reply handshake_answer(const http_request *request, MHD_UpgradeHandler upgrade, void *context);

#endif
