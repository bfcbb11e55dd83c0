#include "client/servers/server_address.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/udp/udp.h"

bool server_address_has_key(const char *typed) {
    return strchr(typed, '#') != NULL;
}

address_text server_address_without_key(const char *typed) {
    address_text address;
    snprintf(address.text, sizeof address.text, "%.*s", (int)strcspn(typed, "#"), typed);
    return address;
}

bool server_address_parse(const char *typed, server_address *parsed, problem *why) {
    const char *mark = strchr(typed, '#');
    *parsed = (server_address){.has_key = mark != NULL};
    if (strlen(typed) >= ADDRESS_SIZE)
        return FAIL(why, "an address may hold at most %d bytes", ADDRESS_SIZE - 1);
    if (!udp_parse(server_address_without_key(typed).text, parsed->host, sizeof parsed->host,
                   &parsed->port, why))
        return false;
    if (mark && !key_from_text(mark + 1, &parsed->key))
        return FAIL(why, "the key after '#' must be all %d hexadecimal digits that the server logs",
                    2 * KEY_SIZE);
    return true;
}

bool server_address_is_same(const char *one, const char *other) {
    server_address first, second;
    problem why;
    return strcasecmp(one, other) == 0 ||
           (server_address_parse(one, &first, &why) && server_address_parse(other, &second, &why) &&
            first.port == second.port && strcasecmp(first.host, second.host) == 0);
}
