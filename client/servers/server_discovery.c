#include "client/servers/server_discovery.h"

#include <errno.h>
#include <ifaddrs.h>
#include <math.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sodium.h>
#include <string.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "common/net/protocol.h"

enum { REPLIES_AN_UPDATE = 256, DATAGRAM_MAX = 1500 };
static const double round_seconds = 1.5;
/* The first round waits this long for names, lest a server be listed by its number as well. */
static const double naming_seconds = 0.3;

static void start(server_discovery *seeker, double now) {
    const int on = 1;
    seeker->started = true;
    seeker->started_at = now;
    seeker->socket = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (seeker->socket < 0) {
        problem_set(&seeker->trouble, "cannot open a socket: %s", strerror(errno));
        return;
    }
    setsockopt(seeker->socket, SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
    setsockopt(seeker->socket, SOL_SOCKET, SO_TIMESTAMPNS, &on, sizeof on);
}

/* Returns whether any lookup is still waiting. */
static bool place_entries(server_discovery *seeker, double now) {
    bool waiting = false;
    for (int i = 0; i < seeker->list.count; i++) {
        server_entry *entry = &seeker->list.entries[i];
        if (entry->place.port || entry->state == SERVER_ENTRY_UNKNOWN_HOST)
            continue;
        if (!seeker->lookups[i])
            seeker->lookups[i] = name_lookup_start(entry->address);
        name_lookup_state state =
            name_lookup_poll(seeker->lookups[i], &entry->place, &(problem){0});
        waiting |= state == NAME_LOOKUP_WAITING;
        if (state == NAME_LOOKUP_WAITING)
            continue;
        entry->state = state == NAME_LOOKUP_FOUND ? SERVER_ENTRY_ASKING : SERVER_ENTRY_UNKNOWN_HOST;
        entry->heard_at = now;
        name_lookup_end(seeker->lookups[i]);
        seeker->lookups[i] = NULL;
    }
    return waiting;
}

static bool ask(const server_discovery *seeker, udp_address whom, uint64_t token) {
    uint8_t query[STATUS_QUERY_SIZE];
    status_write_query(token, query);
    struct sockaddr_in to = {AF_INET, htons(whom.port), .sin_addr = {whom.host}};
    return sendto(seeker->socket, query, sizeof query, 0, (struct sockaddr *)&to, sizeof to) >= 0;
}

static uint32_t host_of(const struct sockaddr *address) {
    return ((const struct sockaddr_in *)address)->sin_addr.s_addr;
}

/* The address of everyone on an interface's network, or 0 if there is none. */
static uint32_t everyone_on(const struct ifaddrs *network) {
    const unsigned needed = IFF_UP | IFF_BROADCAST;
    if (!network->ifa_addr || network->ifa_addr->sa_family != AF_INET ||
        (network->ifa_flags & needed) != needed)
        return 0;
    uint32_t hosts = ~host_of(network->ifa_netmask);
    return ntohl(hosts) > 1 ? host_of(network->ifa_addr) | hosts : 0;
}

/* To each network in turn, as 255.255.255.255 would reach only the default route's. */
static void broadcast(server_discovery *seeker) {
    struct ifaddrs *networks;
    if (getifaddrs(&networks) != 0) {
        problem_set(&seeker->trouble, "cannot list the networks: %s", strerror(errno));
        return;
    }
    bool sent = false;
    problem_set(&seeker->trouble, "this computer is on no local network");
    for (const struct ifaddrs *each = networks; each; each = each->ifa_next) {
        uint32_t everyone = everyone_on(each);
        for (int i = 0; everyone && i < STATUS_LAN_PORTS; i++) {
            if (ask(seeker, (udp_address){everyone, (uint16_t)(DEFAULT_PORT + i)},
                    seeker->list.token))
                sent = true;
            else
                problem_set(&seeker->trouble, "cannot search the network: %s", strerror(errno));
        }
    }
    if (sent)
        *seeker->trouble.text = '\0';
    freeifaddrs(networks);
}

static void begin_round(server_discovery *seeker, double now) {
    server_list *list = &seeker->list;
    randombytes_buf(&list->token, sizeof list->token);
    list->asked_at = now;
    seeker->next_round = now + round_seconds;
    for (int i = 0; i < list->count; i++)
        if (list->entries[i].named && list->entries[i].place.port)
            ask(seeker, list->entries[i].place, server_list_token_for(list, i));
    broadcast(seeker);
}

/* How long a datagram lay in the socket, so that a slow frame is not taken for a slow network. */
static double time_unread(struct msghdr *received) {
    const struct cmsghdr *note = CMSG_FIRSTHDR(received);
    if (!note || note->cmsg_type != SCM_TIMESTAMPNS)
        return 0;
    struct timespec arrived, now;
    memcpy(&arrived, CMSG_DATA(note), sizeof arrived);
    clock_gettime(CLOCK_REALTIME, &now);
    return fmax(
        (double)(now.tv_sec - arrived.tv_sec) + (double)(now.tv_nsec - arrived.tv_nsec) / 1e9, 0);
}

static bool take_reply(server_discovery *seeker, double now) {
    uint8_t data[DATAGRAM_MAX];
    _Alignas(struct cmsghdr) char notes[CMSG_SPACE(sizeof(struct timespec))];
    struct sockaddr_in from;
    struct msghdr received = {.msg_name = &from,
                              .msg_namelen = sizeof from,
                              .msg_iov = &(struct iovec){data, sizeof data},
                              .msg_iovlen = 1,
                              .msg_control = notes,
                              .msg_controllen = sizeof notes};
    ssize_t size = recvmsg(seeker->socket, &received, 0);
    if (size >= 0)
        server_list_hear(&seeker->list, (udp_address){from.sin_addr.s_addr, ntohs(from.sin_port)},
                         data, (size_t)size, now - time_unread(&received));
    return size >= 0;
}

void server_discovery_update(server_discovery *seeker, double now) {
    if (!seeker->started)
        start(seeker, now);
    if (seeker->socket < 0)
        return;
    bool naming = place_entries(seeker, now) && now < seeker->started_at + naming_seconds;
    for (int i = 0; i < REPLIES_AN_UPDATE && take_reply(seeker, now); i++)
        continue;
    server_list_age(&seeker->list, now);
    if (now >= seeker->next_round && !naming)
        begin_round(seeker, now);
}

void server_discovery_stop(server_discovery *seeker) {
    if (seeker->started && seeker->socket >= 0)
        close(seeker->socket);
    for (int i = 0; i < seeker->list.count; i++)
        name_lookup_end(seeker->lookups[i]);
    *seeker = (server_discovery){0};
}
