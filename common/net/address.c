#include "common/net/address.h"

#include <string.h>

#include "common/base/text.h"
#include "common/os/socket.h"

ipv4_text address_to_text(uint32_t address) {
    ipv4_text written;
    socket_host_to_text(address, written.text);
    return written;
}

bool address_from_text(const char *text, uint32_t *address) {
    return socket_host_from_text(text, address);
}

udp_address_text udp_describe(udp_address address) {
    udp_address_text described;
    text_format(described.text, sizeof described.text, "%s:%d", address_to_text(address.host).text,
                address.port);
    return described;
}

bool listen_address_parse(const char *typed, listen_address *address, problem *why) {
    size_t length = strcspn(typed, ":");
    if (length == 0 || length >= sizeof address->host || !typed[length] ||
        !text_to_int(typed + length + 1, 0, UINT16_MAX, &address->port, why))
        return FAIL(why,
                    "'%.80s' is not ADDR:PORT, with an IPv4 address or a name and a port "
                    "from 0 to 65535, as in 127.0.0.1:7461",
                    typed);
    text_format(address->host, sizeof address->host, "%.*s", (int)length, typed);
    return true;
}
