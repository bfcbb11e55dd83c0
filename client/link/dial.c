#include "client/link/dial.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "client/link/known_servers.h"
#include "client/link/map_cache.h"
#include "common/base/user_data.h"
#include "common/net/protocol.h"
#include "common/net/seal.h"

/* Servers on this machine come and go, and nobody can stand between. */
static bool trust(void *context, const net_key *offered, problem *why) {
    dialer *line = context;
    if (address_is_loopback(line->address.host) ||
        memcmp(&line->trusted, offered, sizeof *offered) == 0)
        return true;
    line->offered = *offered;
    bool replace = line->accept_new_key || memcmp(&line->approved, offered, sizeof *offered) == 0;
    acquaintance result = known_servers_meet(user_data_path("known_servers.json").text, line->label,
                                             offered, replace, why);
    line->handset.key_changed = result == SERVER_CHANGED;
    if (result == SERVER_KNOWN) {
        line->trusted = *offered;
        line->accept_new_key = false;
    }
    return result == SERVER_KNOWN;
}

static transport *call(phone *handset, problem *why) {
    dialer *line = (dialer *)handset;
    handset->key_changed = false;
    transport *plain = udp_connect(line->address, PROTOCOL_GREETING, why);
    return plain ? seal_connect(plain, trust, line) : NULL;
}

void dialer_open_found(dialer *line, const char *typed, udp_address found) {
    *line = (dialer){.handset = {.call = call, .map_cache = map_cache_folder()}, .address = found};
    snprintf(line->label, sizeof line->label, "%.*s:%d", (int)strcspn(typed, ":"), typed,
             found.port);
    for (char *letter = line->label; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
}

bool dialer_open(dialer *line, const char *typed, problem *why) {
    char host[256];
    int port;
    udp_address found;
    if (!udp_parse(typed, host, sizeof host, &port, why) || !udp_resolve(host, port, &found, why))
        return false;
    dialer_open_found(line, typed, found);
    return true;
}
