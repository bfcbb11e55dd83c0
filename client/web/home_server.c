#include "client/web/home_server.h"

#include <emscripten.h>
#include <string.h>

#include "client/link/web_transport.h"
#include "client/web/browser.h"
#include "common/net/protocol.h"

typedef struct home_server {
    session_server base;
    secure_connector connector;
} home_server;

static transport *connection; /* The page reports to this while its socket is open. */

EMSCRIPTEN_KEEPALIVE void page_socket_opened(void) {
    web_transport_opened(connection);
}

EMSCRIPTEN_KEEPALIVE void page_socket_received(const uint8_t *data, size_t size) {
    web_transport_receive(connection, data, size);
}

EMSCRIPTEN_KEEPALIVE void page_socket_closed(void) {
    web_transport_closed(connection);
}

static void send_message(web_socket *socket, const uint8_t *data, size_t size) {
    (void)socket;
    browser_send(data, size);
}

static void close_socket(web_socket *socket) {
    (void)socket;
    browser_close_socket();
    connection = NULL;
}

static transport *dial(secure_connector *connector, problem *why) {
    static web_socket socket = {send_message, close_socket};
    (void)connector, (void)why;
    browser_open_socket();
    return connection = web_transport_connect(&socket, PROTOCOL_GREETING);
}

static void close_server(session_server *self) {
    free(self);
}

session_server *home_server_open(const server_address *address, const session_def *def) {
    home_server *self = NEW(home_server);
    self->base = (session_server){
        .close = close_server, .connector = &self->connector.connector, .address = def->address};
    self->connector = secure_connector_create(address, dial);
    self->connector.on_this_machine =
        strcmp(address->host, "localhost") == 0 || strcmp(address->host, "127.0.0.1") == 0;
    /* A cache would be held in memory, of which a phone has little. */
    self->connector.connector.map_cache = (file_path){""};
    session_server_pass_trust(&self->connector, def);
    return &self->base;
}
