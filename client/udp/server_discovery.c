#include "client/udp/server_discovery.h"

#include <errno.h>
#include <sodium.h>
#include <string.h>

#include "common/net/protocol.h"
#include "common/os/io.h"
#include "common/os/socket.h"

enum { REPLIES_PER_UPDATE = 256, DATAGRAM_MAX = 1500 };
static const double round_seconds = 1.5;
/* The first round waits this long for names to resolve, so that a named server is not also listed
 * by its IP address. */
static const double resolve_seconds = 0.3;

static void start(server_discovery *discovery, server_list *list, double now) {
    discovery->list = list;
    discovery->started_at = now;
    discovery->socket = socket_open_broadcast();
    if (discovery->socket < 0)
        problem_set(&discovery->list->error, "cannot open a socket: %s", strerror(errno));
}

/* Returns whether any lookup is still waiting. */
static bool resolve_entries(server_discovery *discovery, double now) {
    bool waiting = false;
    for (int i = 0; i < discovery->list->count; i++) {
        server_entry *entry = &discovery->list->entries[i];
        if (entry->endpoint.port || entry->state == SERVER_ENTRY_UNKNOWN_HOST)
            continue;
        if (!discovery->lookups[i])
            discovery->lookups[i] = name_lookup_start(entry->address);
        name_lookup_state state =
            name_lookup_poll(discovery->lookups[i], &entry->endpoint, &(problem){0});
        waiting |= state == NAME_LOOKUP_WAITING;
        if (state == NAME_LOOKUP_WAITING)
            continue;
        entry->state = state == NAME_LOOKUP_FOUND ? SERVER_ENTRY_ASKING : SERVER_ENTRY_UNKNOWN_HOST;
        entry->heard_at = now;
        name_lookup_end(discovery->lookups[i]);
        discovery->lookups[i] = NULL;
    }
    return waiting;
}

static bool send_query(const server_discovery *discovery, udp_address to, uint64_t token) {
    uint8_t query[STATUS_QUERY_SIZE];
    status_write_query(token, query);
    return socket_send(discovery->socket, to.host, to.port, query, sizeof query);
}

/* It sends to each network in turn, because 255.255.255.255 would reach only the default route's.
 */
static void broadcast(server_discovery *discovery) {
    socket_host_list hosts = {0};
    if (!socket_list_broadcast_hosts(&hosts)) {
        problem_set(&discovery->list->error, "cannot list the networks: %s", strerror(errno));
        return;
    }
    bool sent = false;
    problem_set(&discovery->list->error, "this computer is on no local network");
    for (int i = 0; i < hosts.count; i++) {
        for (int port = DEFAULT_PORT; port < DEFAULT_PORT + STATUS_LAN_PORTS; port++) {
            if (send_query(discovery, (udp_address){hosts.items[i], (uint16_t)port},
                           discovery->list->token))
                sent = true;
            else
                problem_set(&discovery->list->error, "cannot search the network: %s",
                            strerror(errno));
        }
    }
    if (sent)
        *discovery->list->error.text = '\0';
    free(hosts.items);
}

static void begin_round(server_discovery *discovery, double now) {
    server_list *list = discovery->list;
    randombytes_buf(&list->token, sizeof list->token);
    list->asked_at = now;
    discovery->next_round = now + round_seconds;
    for (int i = 0; i < list->count; i++)
        if (list->entries[i].named && list->entries[i].endpoint.port)
            send_query(discovery, list->entries[i].endpoint, server_list_token_for(list, i));
    broadcast(discovery);
}

/* A reply is timed by its arrival, so that a slow frame is not taken for a slow network. */
static bool receive_reply(server_discovery *discovery, double now) {
    uint8_t data[DATAGRAM_MAX];
    socket_datagram datagram;
    if (!socket_receive(discovery->socket, data, sizeof data, &datagram))
        return false;
    server_list_receive(discovery->list, (udp_address){datagram.host, datagram.port}, data,
                        datagram.size, now - datagram.age);
    return true;
}

void server_discovery_update(server_discovery *discovery, server_list *list, double now) {
    if (!discovery->list)
        start(discovery, list, now);
    if (discovery->socket < 0)
        return;
    bool resolving =
        resolve_entries(discovery, now) && now < discovery->started_at + resolve_seconds;
    for (int i = 0; i < REPLIES_PER_UPDATE && receive_reply(discovery, now); i++)
        continue;
    server_list_check_timeouts(discovery->list, now);
    if (now >= discovery->next_round && !resolving)
        begin_round(discovery, now);
}

void server_discovery_stop(server_discovery *discovery) {
    if (discovery->list && discovery->socket >= 0)
        io_close(discovery->socket);
    for (int i = 0; i < SERVER_LIST_SIZE; i++)
        name_lookup_end(discovery->lookups[i]);
    *discovery = (server_discovery){0};
}
