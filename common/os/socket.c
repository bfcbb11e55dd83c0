#include "common/os/socket.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

#include "common/os/timespec.h"

_Static_assert(sizeof(socket_address) == sizeof(struct sockaddr_in), "It stands in for one.");

void socket_host_to_text(uint32_t host, char text[SOCKET_HOST_TEXT_SIZE]) {
    inet_ntop(AF_INET, &host, text, SOCKET_HOST_TEXT_SIZE);
}

bool socket_host_from_text(const char *text, uint32_t *host) {
    return inet_pton(AF_INET, text, host) == 1;
}

bool socket_ipv6_from_text(const char *text, uint8_t host[16]) {
    return inet_pton(AF_INET6, text, host) == 1;
}

socket_address socket_address_of(uint32_t host, uint16_t port) {
    struct sockaddr_in native = {AF_INET, htons(port), .sin_addr = {host}};
    socket_address address;
    memcpy(&address, &native, sizeof address);
    return address;
}

uint32_t socket_address_host(const void *address) {
    struct sockaddr_in native;
    memcpy(&native, address, sizeof native);
    return native.sin_addr.s_addr;
}

void socket_shut_down(int descriptor) {
    shutdown(descriptor, SHUT_RDWR);
}

int socket_open_broadcast(void) {
    const int on = 1;
    int descriptor = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor >= 0) {
        setsockopt(descriptor, SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
        setsockopt(descriptor, SOL_SOCKET, SO_TIMESTAMPNS, &on, sizeof on);
    }
    return descriptor;
}

bool socket_send(int descriptor, uint32_t host, uint16_t port, const void *data, size_t size) {
    socket_address to = socket_address_of(host, port);
    return sendto(descriptor, data, size, 0, (const struct sockaddr *)&to, sizeof to) >= 0;
}

static double age_of(struct msghdr *message) {
    const struct cmsghdr *control = CMSG_FIRSTHDR(message);
    if (!control || control->cmsg_type != SCM_TIMESTAMPNS)
        return 0;
    struct timespec arrived, now;
    memcpy(&arrived, CMSG_DATA(control), sizeof arrived);
    clock_gettime(CLOCK_REALTIME, &now);
    double age = timespec_to_seconds(now) - timespec_to_seconds(arrived);
    return age > 0 ? age : 0;
}

bool socket_receive(int descriptor, void *data, size_t capacity, socket_datagram *received) {
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(struct timespec))];
    struct sockaddr_in from;
    struct msghdr message = {.msg_name = &from,
                             .msg_namelen = sizeof from,
                             .msg_iov = &(struct iovec){data, capacity},
                             .msg_iovlen = 1,
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    ssize_t size = recvmsg(descriptor, &message, 0);
    if (size >= 0)
        *received = (socket_datagram){from.sin_addr.s_addr, ntohs(from.sin_port), (size_t)size,
                                      age_of(&message)};
    return size >= 0;
}

/* Returns 0 if the interface has none, as a network of one or two addresses has not. */
static uint32_t broadcast_host_of(const struct ifaddrs *interface) {
    const unsigned needed = IFF_UP | IFF_BROADCAST;
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
        (interface->ifa_flags & needed) != needed)
        return 0;
    uint32_t host_bits = ~socket_address_host(interface->ifa_netmask);
    return ntohl(host_bits) > 1 ? socket_address_host(interface->ifa_addr) | host_bits : 0;
}

bool socket_list_broadcast_hosts(socket_host_list *hosts) {
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return false;
    for (const struct ifaddrs *interface = interfaces; interface; interface = interface->ifa_next) {
        uint32_t host = broadcast_host_of(interface);
        if (host)
            LIST_PUSH(*hosts, host);
    }
    freeifaddrs(interfaces);
    return true;
}
