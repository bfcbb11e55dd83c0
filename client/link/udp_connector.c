#include "client/link/udp_connector.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/link/known_servers.h"
#include "client/link/map_cache.h"
#include "common/base/c_locale.h"
#include "common/net/protocol.h"
#include "common/net/seal.h"
#include "common/program/user_data.h"

static bool is_same_key(const net_key *one, const net_key *other) {
    return memcmp(one, other, sizeof *one) == 0;
}

/* The key in an address outranks the remembered one, and needs no file to be checked. Servers on
 * this machine are not remembered: they come and go, and nobody can stand between. */
static bool trust(void *context, const net_key *offered, problem *why) {
    udp_connector *line = context;
    line->connector.key = *offered;
    if (line->named.has_key && !is_same_key(&line->named.key, offered))
        return FAIL(why, "its key is not the one in the address, so someone may be posing as it. "
                         "Nothing was sent. Ask its host for the address again");
    if (address_is_loopback(line->address.host) || is_same_key(&line->trusted, offered))
        return true;
    bool replace =
        line->named.has_key || line->accept_new_key || is_same_key(&line->approved, offered);
    acquaintance result = known_servers_meet(user_data_path("known_servers.json").text, line->label,
                                             offered, replace, why);
    line->connector.key_changed = result == SERVER_CHANGED;
    if (result != SERVER_KNOWN && !line->named.has_key)
        return false;
    line->trusted = *offered;
    line->accept_new_key = false;
    return true;
}

static transport *call(connector *connector, problem *why) {
    udp_connector *line = (udp_connector *)connector;
    connector->key_changed = false;
    transport *plain = udp_connect(line->address, PROTOCOL_GREETING, why);
    return plain ? seal_connect(plain, trust, line) : NULL;
}

void udp_connector_open_found(udp_connector *line, const char *typed, udp_address found) {
    USE_C_LOCALE();
    *line = (udp_connector){.connector = {.call = call, .map_cache = map_cache_folder()},
                            .address = found};
    server_address_parse(typed, &line->named, &(problem){""});
    snprintf(line->label, sizeof line->label, "%s:%d", line->named.host, found.port);
    for (char *letter = line->label; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
}

bool udp_connector_open(udp_connector *line, const char *typed, problem *why) {
    server_address named;
    udp_address found;
    if (!server_address_parse(typed, &named, why) ||
        !udp_resolve(named.host, named.port, &found, why))
        return false;
    udp_connector_open_found(line, typed, found);
    return true;
}
