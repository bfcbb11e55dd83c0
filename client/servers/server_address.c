#include "client/servers/server_address.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/net/protocol.h"

bool server_address_has_key(const char *typed) {
    return strchr(typed, '#') != NULL;
}

address_text server_address_without_key(const char *typed) {
    address_text address;
    snprintf(address.text, sizeof address.text, "%.*s", (int)strcspn(typed, "#"), typed);
    return address;
}

static bool split(const char *typed, server_address *parsed, problem *why) {
    size_t length = strcspn(typed, ":");
    parsed->port = DEFAULT_PORT;
    if (length == 0 || length >= sizeof parsed->host ||
        (typed[length] && !text_to_int(typed + length + 1, 1, UINT16_MAX, &parsed->port, why)))
        return FAIL(why,
                    "'%.80s' is not HOST or HOST:PORT, with an IPv4 address or a name, and a port "
                    "from 1 to 65535",
                    typed);
    snprintf(parsed->host, sizeof parsed->host, "%.*s", (int)length, typed);
    return true;
}

bool server_address_parse(const char *typed, server_address *parsed, problem *why) {
    const char *mark = strchr(typed, '#');
    *parsed = (server_address){.has_key = mark != NULL};
    if (strlen(typed) >= ADDRESS_SIZE)
        return FAIL(why, "an address may hold at most %d bytes", ADDRESS_SIZE - 1);
    if (!split(server_address_without_key(typed).text, parsed, why))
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
