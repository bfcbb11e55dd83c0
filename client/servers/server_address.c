#include "client/servers/server_address.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/net/protocol.h"

address_text server_address_to_keep(const char *typed) {
    address_text kept;
    invitation parsed;
    text_clean(kept.text, ADDRESS_SIZE, typed);
    if (!invitation_is_link(typed))
        return kept;
    if (invitation_parse(typed, &parsed, &(problem){""}))
        text_clean(kept.text, ADDRESS_SIZE, invitation_address(&parsed).text);
    else
        kept.text[strcspn(kept.text, "#&?=%")] = '\0';
    return kept;
}

void server_address_hide_passwords(int argc, const char **argv) {
    static const char field[] = "password=";
    for (int i = 1; i < argc; i++) {
        char *found = strcasestr(argv[i], field);
        if (found && invitation_parse(argv[i], &(invitation){0}, &(problem){""}))
            memset(found + strlen(field), '*', strlen(found + strlen(field)));
    }
}

bool server_address_has_key(const char *typed) {
    return strchr(server_address_to_keep(typed).text, '#') != NULL;
}

address_text server_address_without_key(const char *typed) {
    address_text address = server_address_to_keep(typed);
    address.text[strcspn(address.text, "#")] = '\0';
    return address;
}

static bool split(const char *typed, server_address *parsed, problem *why) {
    size_t length = strcspn(typed, ":");
    parsed->port = DEFAULT_PORT;
    if (length == 0 || length >= sizeof parsed->host || typed[length - 1] == ' ' ||
        (typed[length] && !text_to_int(typed + length + 1, 1, UINT16_MAX, &parsed->port, why)))
        return FAIL(why,
                    "'%.80s' is not HOST or HOST:PORT, with an IPv4 address or a name, and a port "
                    "from 1 to 65535",
                    typed);
    snprintf(parsed->host, sizeof parsed->host, "%.*s", (int)length, typed);
    return true;
}

bool server_address_parse(const char *typed, server_address *parsed, problem *why) {
    if (!text_is_utf8(typed))
        return FAIL(why, "the address is damaged: it is not UTF-8 text");
    if (invitation_is_link(typed))
        return invitation_parse(typed, parsed, why);
    address_text kept = server_address_to_keep(typed);
    const char *mark = strchr(kept.text, '#');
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
