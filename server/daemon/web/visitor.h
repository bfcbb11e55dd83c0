/* Who is behind an HTTP request, and whether a page at that name may use this server.
 * docs/security.md gives the reasons for these rules. */
#ifndef SERVER_DAEMON_WEB_VISITOR_H
#define SERVER_DAEMON_WEB_VISITOR_H

#include "common/net/keys.h"
#include "server/config/web_settings.h"

typedef struct visitor_policy {
    proxy_list proxies;
    web_url url;
    net_key key;
} visitor_policy;

/* Each text is NULL if the request does not have it. */
typedef struct visitor_claims {
    uint32_t peer;
    const char *host, *origin;
    const char *forwarded_for; /* Every X-Forwarded-For line, joined with commas. */
    const char *forwarded_host, *forwarded_proto;
    bool names_a_proxy; /* It has Forwarded or X-Real-IP. */
    bool has_via;
    bool has_fetch_metadata; /* It has Sec-Fetch-Site. */
    const char *key;
} visitor_claims;

typedef struct visitor {
    uint32_t address; /* It is never a loopback address. */
    bool behind_proxy;
    bool is_unnamed_proxy; /* It is refused for claiming to be a proxy on another machine. */
    /* What an unnamed proxy on this machine says the address is, or 0. It serves only to share out
     * the proxy's own allowance. */
    uint32_t claimed_address;
    const char *refusal; /* A sentence, or NULL if the visitor may play. */
    bool may_know_name;  /* No other site's script could have made this request. */
} visitor;

visitor visitor_identify(const visitor_policy *policy, const visitor_claims *claims);

#endif
