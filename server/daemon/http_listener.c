#include "server/daemon/http_listener.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>
#include <strings.h>

#include "common/os/process.h"
#include "common/os/socket.h"
#include "common/os/tcp.h"
#include "common/os/thread.h"

enum {
    CLOSING_MAX = 16, /* Those that were cut off count until the library has noticed. */
    HEADERS_SIZE_MAX = 32 << 10,
    UNSENT_SIZE_MAX = 64 << 10,
    REQUEST_SECONDS = 10, /* A request must be whole by then, however it trickles in. */
    STALL_SECONDS = 20,
    SLOWEST_DOWNLOAD = 8 << 10, /* In bytes a second. */
    REQUESTS_MAX = 256,
    WAKE_MS = 100,
};

typedef struct http_connection {
    int socket;
    uint32_t address;
    int from_address; /* How many connections have this address. */
    int requests;
    double deadline;
} http_connection;

/* Only the serving thread touches the connections. */
struct http_listener {
    http_listener_def def;
    udp_address address;
    struct MHD_Daemon *daemon;
    thread thread;
    atomic_bool stopping;
    LIST(http_connection) connections;
};

/* Returns how many of the connections are from that address. */
static int recount(http_listener *listener, uint32_t address, int change) {
    int count = 0;
    for (int i = 0; i < listener->connections.count; i++)
        if (listener->connections.items[i].address == address) {
            listener->connections.items[i].from_address += change;
            count++;
        }
    return count;
}

static void forget(http_listener *listener, http_connection *gone) {
    recount(listener, gone->address, -1);
    LIST_REMOVE(listener->connections, gone - listener->connections.items);
}

static void cut_off(http_listener *listener, http_connection *connection) {
    socket_shut_down(connection->socket); /* The library then closes it. */
    forget(listener, connection);
}

/* The one nearest its deadline goes, from the address that has the most. So one host cannot crowd
 * out another, and idle connections go before downloads. */
static void evict(http_listener *listener) {
    http_connection *all = listener->connections.items, *chosen = all;
    for (http_connection *each = all; each < all + listener->connections.count; each++)
        if (each->from_address > chosen->from_address ||
            (each->from_address == chosen->from_address && each->deadline < chosen->deadline))
            chosen = each;
    cut_off(listener, chosen);
}

static int socket_of(struct MHD_Connection *caller) {
    return MHD_get_connection_info(caller, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

/* NULL if it has been cut off. */
static http_connection *find(http_listener *listener, struct MHD_Connection *caller) {
    int socket = socket_of(caller);
    for (int i = 0; i < listener->connections.count; i++)
        if (listener->connections.items[i].socket == socket)
            return &listener->connections.items[i];
    return NULL;
}

/* At its limit the library would stop accepting, and a newcomer would wait behind the idle. */
static void track(void *context, struct MHD_Connection *caller, void **state,
                  enum MHD_ConnectionNotificationCode change) {
    (void)state;
    http_listener *listener = context;
    if (change == MHD_CONNECTION_NOTIFY_CLOSED) {
        http_connection *gone = find(listener, caller);
        if (gone)
            forget(listener, gone);
        return;
    }
    if (listener->connections.count == listener->def.connections_max)
        evict(listener);
    uint32_t address = socket_address_host(
        MHD_get_connection_info(caller, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    http_connection arrived = {socket_of(caller), address, recount(listener, address, 1) + 1,
                               .deadline = process_now() + REQUEST_SECONDS};
    tcp_limit_unsent(arrived.socket, UNSENT_SIZE_MAX);
    LIST_PUSH(listener->connections, arrived);
}

static void await_next_request(void *listener, struct MHD_Connection *caller, void **state,
                               enum MHD_RequestTerminationCode ending) {
    (void)state, (void)ending;
    http_connection *connection = find(listener, caller);
    if (connection)
        connection->deadline = process_now() + REQUEST_SECONDS;
}

static bool has_body(const http_request *request) {
    const char *length = http_header(request, MHD_HTTP_HEADER_CONTENT_LENGTH);
    return http_header(request, MHD_HTTP_HEADER_TRANSFER_ENCODING) ||
           (length && strcmp(length, "0") != 0);
}

/* The library calls this when it has the headers, and again when it has the whole request. An
 * answer to the first call closes the connection. */
static enum MHD_Result answer(void *context, struct MHD_Connection *caller, const char *path,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, // NOLINT(readability-non-const-parameter)
                              void **state) {
    (void)version, (void)upload, (void)upload_size;
    http_listener *listener = context;
    http_connection *connection = find(listener, caller);
    if (!connection)
        return MHD_NO;
    http_request request = {caller, connection->address, method, path};
    if (!*state && listener->def.keeps_alive && !has_body(&request)) {
        *state = listener;
        return MHD_YES;
    }
    http_reply reply = listener->def.answer(listener->def.context, &request);
    if (!reply.response)
        return MHD_NO;
    connection->deadline = process_now() + STALL_SECONDS + (double)reply.size / SLOWEST_DOWNLOAD;
    http_reply_add_header(&reply, "X-Content-Type-Options", "nosniff");
    if (++connection->requests >= REQUESTS_MAX && reply.status != MHD_HTTP_SWITCHING_PROTOCOLS)
        http_reply_add_header(&reply, MHD_HTTP_HEADER_CONNECTION, "close");
    enum MHD_Result queued = MHD_queue_response(caller, reply.status, reply.response);
    MHD_destroy_response(reply.response);
    return queued;
}

static void *serve(void *context) {
    http_listener *listener = context;
    while (!listener->stopping) {
        MHD_run_wait(listener->daemon, WAKE_MS);
        double now = process_now();
        for (int i = listener->connections.count - 1; i >= 0; i--)
            if (now > listener->connections.items[i].deadline)
                cut_off(listener, &listener->connections.items[i]);
    }
    return NULL;
}

static void destroy(http_listener *listener) {
    if (listener->daemon)
        MHD_stop_daemon(listener->daemon);
    free(listener->connections.items);
    free(listener);
}

http_listener *http_listener_start(const http_listener_def *def, problem *why) {
    udp_address address;
    if (!udp_resolve(def->address.host, def->address.port, &address, why))
        return NULL;
    socket_address local = socket_address_of(address.host, address.port);
    http_listener *listener = NEW(http_listener);
    listener->def = *def;
    // clang-format off
    listener->daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_UPGRADE, address.port, NULL, NULL, answer, listener,
        MHD_OPTION_SOCK_ADDR, &local,
        MHD_OPTION_CONNECTION_LIMIT, def->connections_max + CLOSING_MAX,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)HEADERS_SIZE_MAX,
        MHD_OPTION_CONNECTION_TIMEOUT, STALL_SECONDS,
        MHD_OPTION_NOTIFY_CONNECTION, track, listener,
        MHD_OPTION_NOTIFY_COMPLETED, await_next_request, listener,
        MHD_OPTION_END);
    // clang-format on
    if (listener->daemon) {
        address.port = MHD_get_daemon_info(listener->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
        listener->address = address;
        if (thread_start(&listener->thread, serve, listener))
            return listener;
    }
    problem_set(why, "cannot serve HTTP on %s: %s; choose another address with %s",
                udp_describe(address).text, strerror(errno), def->flag);
    destroy(listener);
    return NULL;
}

void http_listener_stop(http_listener *listener) {
    if (!listener)
        return;
    listener->stopping = true;
    thread_join(listener->thread);
    destroy(listener);
}

udp_address http_listener_address(const http_listener *listener) {
    return listener->address;
}

const char *http_header(const http_request *request, const char *name) {
    return MHD_lookup_connection_value(request->connection, MHD_HEADER_KIND, name);
}

bool http_list_has(const char *list, const char *item) {
    for (size_t length; list && *(list += strspn(list, ", \t")); list += length) {
        length = strcspn(list, ",");
        size_t name_length = strcspn(list, ",; \t");
        if (name_length != strlen(item) || strncasecmp(list, item, name_length) != 0)
            continue;
        const char *weight = memchr(list, '=', length);
        return !weight || weight + 1 + strspn(weight + 1, "0. \t") != list + length;
    }
    return false;
}

http_reply http_reply_with(unsigned status, const char *content_type, const char *body) {
    http_reply reply = {status, .response = MHD_create_response_from_buffer(
                                    strlen(body), (void *)body, MHD_RESPMEM_MUST_COPY)};
    http_reply_add_header(&reply, MHD_HTTP_HEADER_CONTENT_TYPE, content_type);
    http_reply_add_header(&reply, MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
    return reply;
}

void http_reply_add_header(const http_reply *reply, const char *name, const char *value) {
    if (reply->response)
        MHD_add_response_header(reply->response, name, value);
}
