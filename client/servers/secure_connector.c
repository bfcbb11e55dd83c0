#include "client/servers/secure_connector.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/maps/map_cache.h"
#include "client/servers/known_servers.h"
#include "common/base/c_locale.h"
#include "common/net/secure_transport.h"
#include "common/program/user_data.h"

/* Returns the name under which a server's key is remembered. */
static address_text label_of(const server_address *address) {
    USE_C_LOCALE();
    address_text label;
    snprintf(label.text, sizeof label.text, "%s:%d", address->host, address->port);
    for (char *letter = label.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    return label;
}

static bool is_same_key(const net_key *one, const net_key *other) {
    return memcmp(one, other, sizeof *one) == 0;
}

/* The key in an address outranks the remembered one, and needs no file to be checked. Servers on
 * this machine are not remembered: they come and go, and nobody can stand between. */
static bool check_key(void *context, const net_key *offered, problem *why) {
    secure_connector *connector = context;
    connector->connector.key = *offered;
    if (connector->parsed.has_key && !is_same_key(&connector->parsed.key, offered))
        return FAIL(why, "its key is not the one in the address, so someone may be posing as it. "
                         "Nothing was sent. Ask its host for the address again");
    if (connector->on_this_machine || is_same_key(&connector->trusted, offered))
        return true;
    bool replace = connector->parsed.has_key || connector->accept_new_key ||
                   is_same_key(&connector->approved_key, offered);
    key_check result =
        known_servers_check(user_data_path("known_servers.json").text,
                            label_of(&connector->parsed).text, offered, replace, why);
    connector->connector.key_changed = result == SERVER_CHANGED;
    if (result != SERVER_KNOWN && !connector->parsed.has_key)
        return false;
    connector->trusted = *offered;
    connector->accept_new_key = false;
    return true;
}

static transport *call(connector *connector, problem *why) {
    secure_connector *self = (secure_connector *)connector;
    connector->key_changed = false;
    transport *plain = self->dial(self, why);
    return plain ? secure_transport_connect(plain, check_key, self) : NULL;
}

secure_connector secure_connector_create(const server_address *address,
                                         secure_connector_dial *dial) {
    return (secure_connector){.connector = {.call = call, .map_cache = map_cache_folder()},
                              .dial = dial,
                              .parsed = *address};
}
