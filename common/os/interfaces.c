#include "common/os/interfaces.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <stdio.h>
#include <string.h>

#include "common/os/socket.h"

static bool has_default_route(const char *wanted) {
    FILE *routes = fopen("/proc/net/route", "re");
    if (!routes)
        return false;
    bool found = false;
    for (char line[256], name[INTERFACE_NAME_SIZE], mask[9];
         !found && fgets(line, sizeof line, routes);)
        found = sscanf(line, "%15s %*s %*s %*s %*s %*s %*s %8s", name, mask) == 2 &&
                strcmp(name, wanted) == 0 && strcmp(mask, "00000000") == 0;
    fclose(routes);
    return found;
}

interface_list interfaces_list(void) {
    const unsigned connected = IFF_UP | IFF_RUNNING;
    interface_list list = {0};
    struct ifaddrs *all;
    if (getifaddrs(&all) != 0)
        return list;
    for (const struct ifaddrs *each = all; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET ||
            (each->ifa_flags & (connected | IFF_LOOPBACK)) != connected)
            continue;
        network_interface interface = {.host = socket_address_host(each->ifa_addr),
                                       .mask = socket_address_host(each->ifa_netmask),
                                       .is_point_to_point = each->ifa_flags & IFF_POINTOPOINT,
                                       .has_default_route = has_default_route(each->ifa_name)};
        snprintf(interface.name, sizeof interface.name, "%s", each->ifa_name);
        LIST_PUSH(list, interface);
    }
    freeifaddrs(all);
    return list;
}
