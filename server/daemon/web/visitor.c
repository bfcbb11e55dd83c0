#include "server/daemon/web/visitor.h"

#include <endian.h>
#include <sodium.h>
#include <string.h>
#include <strings.h>

#include "common/base/rng.h"
#include "common/base/text.h"
#include "common/os/socket.h"

/* One subscriber has a whole /64, so all of that gets one stand-in, from 241.0.0.0 to
 * 254.255.255.255. Bans are kept under it, so it must never change. */
static uint32_t stand_in_for_ipv6(const uint8_t ipv6[16]) {
    static const uint8_t mapped[12] = {[10] = 0xff, 0xff}, loopback[16] = {[15] = 1};
    uint32_t ipv4;
    uint64_t network;
    memcpy(&ipv4, ipv6 + sizeof mapped, sizeof ipv4);
    memcpy(&network, ipv6, sizeof network);
    if (memcmp(ipv6, mapped, sizeof mapped) == 0)
        return ipv4;
    if (memcmp(ipv6, loopback, sizeof loopback) == 0)
        return htobe32(0x7f000001);
    return htobe32((241U << 24) + (uint32_t)(rng_mix(be64toh(network)) % (14U << 24)));
}

/* Reads an address as proxies write it, with or without a port. Returns 0 if it is none. */
static uint32_t read_hop(const char *hop, size_t length) {
    char raw[64], text[sizeof raw];
    if (length >= sizeof raw)
        return 0;
    text_format(raw, sizeof raw, "%.*s", (int)length, hop);
    text_clean(text, sizeof text, raw);
    char *host = text + (*text == '[');
    host[strcspn(host, "]%")] = '\0';
    uint8_t ipv6[16];
    if (socket_ipv6_from_text(host, ipv6))
        return stand_in_for_ipv6(ipv6);
    host[strcspn(host, ":")] = '\0';
    uint32_t address;
    return address_from_text(host, &address) ? address : 0;
}

/* Each proxy adds the address that it was called from, so the visitor is the last one that is not a
 * named proxy. Whatever comes before that is the visitor's own invention. Returns 0 for none. */
static uint32_t last_stranger(const proxy_list *proxies, const char *list) {
    for (size_t end = list ? strlen(list) : 0; end > 0;) {
        const char *comma = memrchr(list, ',', end), *hop = comma ? comma + 1 : list;
        uint32_t address = read_hop(hop, (size_t)(list + end - hop));
        if (!address || !proxy_list_has(proxies, address))
            return address;
        end = comma ? (size_t)(comma - list) : 0;
    }
    return 0;
}

/* A tunnel may add no header at all, so whatever comes from this machine may be a crowd. */
static void find_address(const visitor_policy *policy, const visitor_claims *claims,
                         visitor *visitor) {
    uint32_t forwarded = last_stranger(&policy->proxies, claims->forwarded_for);
    visitor->address = claims->peer;
    if (proxy_list_has(&policy->proxies, claims->peer)) {
        visitor->address = forwarded ? forwarded : claims->peer;
        visitor->behind_proxy = !forwarded;
    }
    if (address_is_loopback(visitor->address)) {
        visitor->address = address_of_local_browser(visitor->address);
        visitor->behind_proxy = true;
    }
    visitor->claimed_address = visitor->behind_proxy ? forwarded : 0;
}

static bool ends_with(const char *text, size_t length, const char *ending) {
    size_t count = strlen(ending);
    return length >= count && strncasecmp(text + length - count, ending, count) == 0;
}

/* The length of the first authority in a list, less a port that browsers leave out. */
static size_t authority_length(const char *authority) {
    size_t length = strcspn(authority, ", ");
    return length - (ends_with(authority, length, ":80")    ? 3
                     : ends_with(authority, length, ":443") ? 4
                                                            : 0);
}

static bool is_same_authority(const char *one, const char *other) {
    size_t length = authority_length(one);
    return other && length > 0 && length == authority_length(other) &&
           strncasecmp(one, other, length) == 0;
}

/* Whether it is a name that no stranger can point at this machine through the public DNS. */
static bool is_own_name(const visitor_policy *policy, const char *authority) {
    static const char *const private_endings[] = {".localhost", ".local", ".lan", ".internal",
                                                  ".home.arpa"};
    char name[WEB_URL_SIZE];
    size_t length = strcspn(authority, ":, ");
    if (length == 0 || length >= sizeof name)
        return false;
    text_format(name, sizeof name, "%.*s", (int)length, authority);
    for (int i = 0; i < COUNT_OF(private_endings); i++)
        if (ends_with(name, length, private_endings[i]))
            return true;
    return !strchr(name, '.') || address_from_text(name, &(uint32_t){0}) ||
           (length == strcspn(policy->url.authority, ":") &&
            strncasecmp(name, policy->url.authority, length) == 0);
}

static bool holds_key(const visitor_policy *policy, const char *text) {
    net_key key;
    return text && key_from_text(text, &key) && sodium_memcmp(&key, &policy->key, sizeof key) == 0;
}

static bool is_https(const char *origin) {
    return strncasecmp(origin, "https://", 8) == 0;
}

static bool origin_matches(const visitor_policy *policy, const visitor_claims *claims) {
    if (!is_https(claims->origin) && strncasecmp(claims->origin, "http://", 7) != 0)
        return false;
    const char *authority = strchr(claims->origin, '/') + 2;
    return is_same_authority(authority,
                             claims->forwarded_host ? claims->forwarded_host : claims->host) ||
           is_same_authority(authority, policy->url.authority);
}

/* A name that was rebound to this server cannot be reached by HTTPS, for nothing here has its
 * certificate. Browsers send Sec-Fetch-Site to no other public name, and no script can add it. */
static bool is_safe_from_rebinding(const visitor_policy *policy, const visitor_claims *claims) {
    bool is_secure = claims->origin ? is_https(claims->origin) : claims->has_fetch_metadata;
    return is_secure || holds_key(policy, claims->key) ||
           (claims->host && is_own_name(policy, claims->host) &&
            (!claims->forwarded_host || is_own_name(policy, claims->forwarded_host)));
}

/* Believing such a claim would let anyone slip out of a ban, and ignoring it would make one visitor
 * of a whole crowd. A proxy on the visitor's own side adds Via, and says nothing of the site. */
static bool is_unnamed_proxy(const visitor_policy *policy, const visitor_claims *claims) {
    return !policy->proxies.given && !address_is_loopback(claims->peer) &&
           (claims->forwarded_proto || claims->forwarded_host ||
            ((claims->forwarded_for || claims->names_a_proxy) && !claims->has_via));
}

visitor visitor_identify(const visitor_policy *policy, const visitor_claims *claims) {
    visitor visitor = {0};
    find_address(policy, claims, &visitor);
    /* A script can add these headers to a fetch, though not to a WebSocket. */
    bool proxy_vouches =
        (claims->forwarded_for && proxy_list_has(&policy->proxies, claims->peer)) ||
        (claims->forwarded_proto && strncasecmp(claims->forwarded_proto, "https", 5) == 0);
    visitor.is_unnamed_proxy = is_unnamed_proxy(policy, claims);
    if (visitor.is_unnamed_proxy)
        visitor.refusal =
            "This server has not been told of the proxy in front of it. Its host must "
            "set web_proxy, as the server's log says.";
    else if (claims->origin && !origin_matches(policy, claims))
        visitor.refusal = "This page comes from another site than the server. If a proxy stands "
                          "between them, the host can set web_url to the page's link.";
    else if (is_safe_from_rebinding(policy, claims))
        visitor.may_know_name = true;
    else if (!proxy_vouches)
        visitor.refusal = "This server does not know itself by the name in this link. Ask its "
                          "host for the whole invitation, or to set web_url to this link.";
    return visitor;
}
