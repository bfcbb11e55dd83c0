#include "common/net/own_addresses.h"

#include <endian.h>
#include <string.h>

#include "common/net/transport.h"

/* Lower ranks are offered first. */
typedef enum rank { RANK_MAIN, RANK_OTHER, RANK_VPN, RANK_UNCONFIGURED, RANK_NEVER } rank;

static bool is_within(uint32_t host, uint32_t first, uint32_t second, int bits) {
    return be32toh(host) >> (32 - bits) == (first << 24 | second << 16) >> (32 - bits);
}

static bool is_link_local(uint32_t host) {
    return is_within(host, 169, 254, 16);
}

bool address_is_carrier_grade(uint32_t host) {
    return is_within(host, 100, 64, 10);
}

bool address_is_public(uint32_t host) {
    bool is_private = is_within(host, 10, 0, 8) || is_within(host, 172, 16, 12) ||
                      is_within(host, 192, 168, 16) || is_within(host, 198, 18, 15);
    /* The second of these holds the addresses of DS-Lite. */
    bool is_special =
        is_within(host, 0, 0, 8) || is_within(host, 192, 0, 24) || is_within(host, 224, 0, 3);
    return !is_private && !is_special && !address_is_loopback(host) && !is_link_local(host) &&
           !address_is_carrier_grade(host);
}

static bool begins_with_any(const char *name, const char *const prefixes[], int count) {
    for (int i = 0; i < count; i++)
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0)
            return true;
    return false;
}

static rank rank_of(const network_interface *interface) {
    static const char *const inward[] = {"docker", "br-",   "veth",   "virbr", "lxc",
                                         "lxd",    "incus", "podman", "cni",   "flannel",
                                         "cali",   "vmnet", "vboxnet"};
    static const char *const tunnels[] = {"tun", "tap", "wg", "zt", "tailscale", "ham"};
    if (begins_with_any(interface->name, tunnels, COUNT_OF(tunnels)) ||
        (interface->is_point_to_point && !address_is_public(interface->host)))
        return RANK_VPN;
    if (interface->has_default_route && !is_link_local(interface->host))
        return RANK_MAIN;
    if (begins_with_any(interface->name, inward, COUNT_OF(inward)))
        return RANK_NEVER;
    return is_link_local(interface->host) ? RANK_UNCONFIGURED : RANK_OTHER;
}

static reach reach_of(uint32_t host) {
    return address_is_loopback(host) ? REACH_THIS_COMPUTER
           : address_is_public(host) ? REACH_INTERNET
                                     : REACH_LAN;
}

own_addresses own_addresses_choose(interface_list interfaces, uint32_t bound) {
    own_addresses chosen = {0};
    for (rank wanted = 0; wanted < RANK_NEVER; wanted++) {
        for (int i = 0; i < interfaces.count && chosen.count < OWN_ADDRESSES_MAX; i++) {
            const network_interface *interface = &interfaces.items[i];
            if (rank_of(interface) != wanted || (bound && bound != interface->host))
                continue;
            own_address *address = &chosen.items[chosen.count++];
            address->host = interface->host;
            address->reach = wanted == RANK_VPN ? REACH_VPN : reach_of(interface->host);
            memcpy(address->interface, interface->name, INTERFACE_NAME_SIZE);
        }
    }
    if (chosen.count > 0)
        return chosen;
    uint32_t host = bound ? bound : htobe32(0x7f000001);
    return (own_addresses){{{.host = host, .reach = reach_of(host)}}, 1};
}

own_addresses own_addresses_find(uint32_t bound) {
    interface_list interfaces = interfaces_list();
    own_addresses chosen = own_addresses_choose(interfaces, bound);
    free(interfaces.items);
    return chosen;
}
