#include "client/servers/udp_connector.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/maps/map_cache.h"
#include "client/servers/known_servers.h"
#include "common/base/c_locale.h"
#include "common/net/protocol.h"
#include "common/net/secure_transport.h"
#include "common/program/user_data.h"

static bool is_same_key(const net_key *one, const net_key *other) {
    return memcmp(one, other, sizeof *one) == 0;
}

/* The key in an address outranks the remembered one, and needs no file to be checked. Servers on
 * this machine are not remembered: they come and go, and nobody can stand between. */
static bool check_key(void *context, const net_key *offered, problem *why) {
    udp_connector *connector = context;
    connector->connector.key = *offered;
    if (connector->parsed.has_key && !is_same_key(&connector->parsed.key, offered))
        return FAIL(why, "its key is not the one in the address, so someone may be posing as it. "
                         "Nothing was sent. Ask its host for the address again");
    if (address_is_loopback(connector->address.host) || is_same_key(&connector->trusted, offered))
        return true;
    bool replace = connector->parsed.has_key || connector->accept_new_key ||
                   is_same_key(&connector->approved_key, offered);
    key_check result = known_servers_check(user_data_path("known_servers.json").text,
                                           connector->label, offered, replace, why);
    connector->connector.key_changed = result == SERVER_CHANGED;
    if (result != SERVER_KNOWN && !connector->parsed.has_key)
        return false;
    connector->trusted = *offered;
    connector->accept_new_key = false;
    return true;
}

static transport *call(connector *connector, problem *why) {
    udp_connector *self = (udp_connector *)connector;
    connector->key_changed = false;
    transport *plain = udp_connect(self->address, PROTOCOL_GREETING, why);
    return plain ? secure_transport_connect(plain, check_key, self) : NULL;
}

void udp_connector_open_resolved(udp_connector *connector, const char *typed, udp_address found) {
    USE_C_LOCALE();
    *connector = (udp_connector){.connector = {.call = call, .map_cache = map_cache_folder()},
                                 .address = found};
    server_address_parse(typed, &connector->parsed, &(problem){""});
    snprintf(connector->label, sizeof connector->label, "%s:%d", connector->parsed.host,
             found.port);
    for (char *letter = connector->label; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
}

bool udp_connector_open(udp_connector *connector, const char *typed, problem *why) {
    server_address parsed;
    udp_address found;
    if (!server_address_parse(typed, &parsed, why) ||
        !udp_resolve(parsed.host, parsed.port, &found, why))
        return false;
    udp_connector_open_resolved(connector, typed, found);
    return true;
}
