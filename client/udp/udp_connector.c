#include "client/udp/udp_connector.h"

#include "common/net/protocol.h"

static transport *dial(secure_connector *self, problem *why) {
    return udp_connect(((udp_connector *)self)->address, PROTOCOL_GREETING, why);
}

void udp_connector_open_resolved(udp_connector *connector, const char *typed, udp_address found) {
    server_address parsed;
    server_address_parse(typed, &parsed, &(problem){""});
    *connector = (udp_connector){secure_connector_create(&parsed, dial), found};
    connector->secure.on_this_machine = address_is_loopback(found.host);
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
