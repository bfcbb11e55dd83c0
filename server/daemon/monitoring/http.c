#include "server/daemon/monitoring/http.h"

#include <errno.h>
#include <microhttpd.h>
#include <string.h>

#include "common/base/text.h"
#include "common/net/address.h"
#include "common/os/socket.h"
#include "common/program/log.h"
#include "common/udp/udp.h"
#include "server/daemon/monitoring/pages.h"

enum {
    CONNECTIONS_MAX = 256,
    CLOSING_MAX =
        16, /* Evicted connections count until the library has noticed that they closed. */
    IDLE_SECONDS = 10,
};

typedef struct http_connection {
    int socket;
    uint32_t address;
    int from_address; /* How many connections have this address. */
} http_connection;

/* Only the serving thread touches the connections. */
struct http_server {
    struct MHD_Daemon *daemon;
    http_connection connections[CONNECTIONS_MAX]; /* The oldest comes first. */
    int count;
};

/* Returns how many of the connections are from that address. */
static int recount(http_server *http, uint32_t address, int change) {
    int count = 0;
    for (int i = 0; i < http->count; i++)
        if (http->connections[i].address == address) {
            http->connections[i].from_address += change;
            count++;
        }
    return count;
}

static void forget(http_server *http, int index) {
    http_connection *gone = &http->connections[index];
    recount(http, gone->address, -1);
    memmove(gone, gone + 1, sizeof *gone * (size_t)(--http->count - index));
}

/* A request is answered as soon as it is whole, so whoever has been here long is slow or idle. The
 * oldest from the address that has the most goes, so that one host cannot crowd out another. */
static void evict(http_server *http) {
    int chosen = 0;
    for (int i = 1; i < http->count; i++)
        if (http->connections[i].from_address > http->connections[chosen].from_address)
            chosen = i;
    socket_shut_down(http->connections[chosen].socket); /* The library then closes it. */
    forget(http, chosen);
}

/* At its limit the library would stop accepting, and a health check would wait behind the idle. */
static void track(void *context, struct MHD_Connection *caller, void **state,
                  enum MHD_ConnectionNotificationCode change) {
    (void)state;
    http_server *http = context;
    int socket = MHD_get_connection_info(caller, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    if (change == MHD_CONNECTION_NOTIFY_CLOSED) {
        for (int i = http->count - 1; i >= 0; i--)
            if (http->connections[i].socket == socket)
                forget(http, i);
        return;
    }
    if (http->count == CONNECTIONS_MAX)
        evict(http);
    uint32_t address = socket_address_host(
        MHD_get_connection_info(caller, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    int others = recount(http, address, 1);
    http->connections[http->count++] = (http_connection){socket, address, others + 1};
}

/* Answering at the first call, before any body is read, also closes the connection. */
static enum MHD_Result answer(void *board, struct MHD_Connection *caller, const char *target,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, // NOLINT(readability-non-const-parameter)
                              void **state) {
    (void)version, (void)upload, (void)upload_size, (void)state;
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    if (!out)
        return MHD_NO;
    const page *wanted = page_find(method, target);
    server_metrics metrics = shared_metrics_read(board);
    unsigned code = wanted->print(out, &metrics);
    fclose(out);

    struct MHD_Response *reply = MHD_create_response_from_buffer(size, text, MHD_RESPMEM_MUST_COPY);
    free(text);
    if (!reply)
        return MHD_NO;
    MHD_add_response_header(reply, MHD_HTTP_HEADER_CONTENT_TYPE, wanted->content_type);
    MHD_add_response_header(reply, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
    MHD_add_response_header(reply, MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
    MHD_add_response_header(reply, "X-Content-Type-Options", "nosniff");
    enum MHD_Result queued = MHD_queue_response(caller, code, reply);
    MHD_destroy_response(reply);
    return queued;
}

http_server *http_start(const char *typed_address, shared_metrics *shared, problem *why) {
    listen_address named;
    udp_address address;
    if (!listen_address_parse(typed_address, &named, why) ||
        !udp_resolve(named.host, named.port, &address, why))
        return NULL;
    socket_address local = socket_address_of(address.host, address.port);
    http_server *http = NEW(http_server);
    http->daemon =
        MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, address.port, NULL, NULL,
                         answer, shared, MHD_OPTION_SOCK_ADDR, &local, MHD_OPTION_CONNECTION_LIMIT,
                         CONNECTIONS_MAX + CLOSING_MAX, MHD_OPTION_NOTIFY_CONNECTION, track, http,
                         MHD_OPTION_CONNECTION_TIMEOUT, IDLE_SECONDS, MHD_OPTION_END);
    if (!http->daemon) {
        problem_set(why, "cannot serve HTTP on %s: %s; choose another address with --http",
                    udp_describe(address).text, strerror(errno));
        free(http);
        return NULL;
    }
    address.port = MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    log_info("serving /healthz, /status and /metrics at http://%s", udp_describe(address).text);
    return http;
}

void http_stop(http_server *http) {
    if (!http)
        return;
    MHD_stop_daemon(http->daemon);
    free(http);
}
