#include "common/upnp/gateway.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <string.h>

#include "common/base/text.h"
#include "common/net/address.h"
#include "common/os/interfaces.h"

#define DESCRIPTION "Orbyard"

enum { SEARCH_MILLISECONDS = 1500, SEARCH_HOPS = 2, DEVICES_MAX = 8 };
enum { ERROR_NO_SUCH_ENTRY = 714, ERROR_CONFLICT = 718, ERROR_ONLY_PERMANENT = 725 };

const char *const protocol_names[PROTOCOL_COUNT] = {"UDP", "TCP"};

struct gateway {
    struct UPNPUrls urls;
    struct IGDdatas description;
    ipv4_text own_host;
};

typedef struct number_text {
    char text[12];
} number_text;

static number_text text_of(int number) {
    number_text written;
    text_format(written.text, sizeof written.text, "%d", number);
    return written;
}

/* Whether the URL names, by its number, a host on the network on which this one is `own_host`. */
static bool is_on_network(const char *url, uint32_t own_host) {
    static const char scheme[] = "http://";
    if (!url || strncmp(url, scheme, strlen(scheme)) != 0)
        return false;
    url += strlen(scheme);
    char named[2 * sizeof(ipv4_text)];
    text_format(named, sizeof named, "%.*s", (int)strcspn(url, ":/"), url);
    uint32_t host;
    if (!address_from_text(named, &host))
        return false;
    bool found = false;
    interface_list interfaces = interfaces_list();
    for (int i = 0; i < interfaces.count; i++)
        found |= interfaces.items[i].host == own_host &&
                 ((host ^ own_host) & interfaces.items[i].mask) == 0;
    free(interfaces.items);
    return found;
}

static bool can_control(const gateway *gateway, uint32_t own_host) {
    return *gateway->description.first.servicetype &&
           is_on_network(gateway->urls.controlURL, own_host);
}

/* UPNP_GetValidIGD does much the same, but calls whatever address a device names. */
static gateway *describe(const char *url, uint32_t own_host) {
    if (!is_on_network(url, own_host))
        return NULL;
    gateway *self = NEW(gateway);
    self->own_host = address_to_text(own_host);
    struct IGDdatas *description = &self->description;
    UPNP_GetIGDFromUrl(url, &self->urls, description, NULL, 0);
    /* A DSL router lists both an IP and a PPP connection, of which only one is in use. */
    if (*description->second.servicetype &&
        !(can_control(self, own_host) && UPNPIGD_IsConnected(&self->urls, description))) {
        description->first = description->second;
        FreeUPNPUrls(&self->urls);
        GetUPNPUrls(&self->urls, description, url, 0);
    }
    if (can_control(self, own_host))
        return self;
    gateway_free(self);
    return NULL;
}

gateway *gateway_find(uint32_t own_host) {
    static const char *const kinds[] = {"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                        "urn:schemas-upnp-org:service:WANIPConnection:1",
                                        "urn:schemas-upnp-org:service:WANPPPConnection:1", NULL};
    /* The empty path keeps it from asking minissdpd, which may be on another network. */
    struct UPNPDev *devices =
        upnpDiscoverDevices(kinds, SEARCH_MILLISECONDS, address_to_text(own_host).text, "",
                            UPNP_LOCAL_PORT_ANY, false, SEARCH_HOPS, NULL, true);
    gateway *found = NULL;
    const struct UPNPDev *device = devices;
    for (int i = 0; device && !found && i < DEVICES_MAX; i++, device = device->pNext)
        found = describe(device->descURL, own_host);
    freeUPNPDevlist(devices);
    return found;
}

void gateway_free(gateway *gateway) {
    if (gateway)
        FreeUPNPUrls(&gateway->urls);
    free(gateway);
}

bool gateway_outer_host(const gateway *gateway, uint32_t *host) {
    ipv4_text named = {""};
    int result = UPNP_GetExternalIPAddress(gateway->urls.controlURL,
                                           gateway->description.first.servicetype, named.text);
    if (result != UPNPCOMMAND_SUCCESS || !address_from_text(named.text, host))
        *host = 0;
    return result != UPNPCOMMAND_HTTP_ERROR;
}

static mapping failure_of(int error) {
    switch (error) {
    case ERROR_CONFLICT: return (mapping){.state = MAPPING_TAKEN};
    case ERROR_ONLY_PERMANENT: return (mapping){.state = MAPPING_NO_LEASES};
    default: return (mapping){error > 0 ? MAPPING_REFUSED : MAPPING_NO_ANSWER, .error = error};
    }
}

/* Returns MAPPING_NOT_ASKED if the port is free. Only one program here can hold the port, so a
 * mapping to it that has our description is ours, or was left by a crash. */
static mapping look_up(const gateway *gateway, ip_protocol protocol, int port) {
    /* These sizes are the library's. */
    char host[16] = "", inner_port[6] = "", description[80] = "", enabled[4] = "", lease[16] = "";
    int result = UPNP_GetSpecificPortMappingEntry(
        gateway->urls.controlURL, gateway->description.first.servicetype, text_of(port).text,
        protocol_names[protocol], NULL, host, inner_port, description, enabled, lease);
    if (result == ERROR_NO_SUCH_ENTRY)
        return (mapping){.state = MAPPING_NOT_ASKED};
    if (result != UPNPCOMMAND_SUCCESS)
        return failure_of(result);
    if (strcmp(host, gateway->own_host.text) != 0 || strcmp(inner_port, text_of(port).text) != 0)
        return (mapping){.state = MAPPING_TAKEN};
    if (strcmp(description, DESCRIPTION) != 0)
        return (mapping){.state = strcmp(enabled, "0") == 0 ? MAPPING_TAKEN : MAPPING_WAS_OPEN};
    mapping ours = {MAPPING_OPEN, .lease = LEASE_SECONDS};
    text_to_int(lease, 1, LEASE_SECONDS, &ours.lease, &(problem){""});
    return ours;
}

mapping gateway_map(const gateway *gateway, ip_protocol protocol, int port) {
    /* Some gateways give a port to whoever asked last, so asking is not enough of a check. */
    mapping before = look_up(gateway, protocol, port);
    if (before.state != MAPPING_NOT_ASKED && before.state != MAPPING_OPEN)
        return before;
    int result = UPNP_AddPortMapping(gateway->urls.controlURL,
                                     gateway->description.first.servicetype, text_of(port).text,
                                     text_of(port).text, gateway->own_host.text, DESCRIPTION,
                                     protocol_names[protocol], NULL, text_of(LEASE_SECONDS).text);
    if (result != UPNPCOMMAND_SUCCESS)
        return failure_of(result);
    mapping after = look_up(gateway, protocol, port);
    return after.state == MAPPING_OPEN ? after : (mapping){MAPPING_OPEN, .lease = LEASE_SECONDS};
}

bool gateway_unmap(const gateway *gateway, ip_protocol protocol, int port) {
    mapping_state state = look_up(gateway, protocol, port).state;
    if (state != MAPPING_OPEN)
        return state != MAPPING_REFUSED && state != MAPPING_NO_ANSWER;
    return UPNP_DeletePortMapping(gateway->urls.controlURL, gateway->description.first.servicetype,
                                  text_of(port).text, protocol_names[protocol],
                                  NULL) == UPNPCOMMAND_SUCCESS;
}
