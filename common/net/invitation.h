/* The link by which a host invites others, whether they play in a browser or in the program:
 *
 *     http[s]://HOST[:PORT]/[PATH/]#KEY[&port=N][&password=PERCENT-ENCODED]
 *
 * A browser never sends what follows '#', so no web server or proxy sees it. No message about a
 * faulty link quotes that part either, because it may hold the password. */
#ifndef COMMON_NET_INVITATION_H
#define COMMON_NET_INVITATION_H

#include "common/net/keys.h"
#include "common/net/message.h"

/* LINK_SIZE has room for a page's address of PAGE_URL_SIZE, a key, a port and any password. */
enum { HOST_NAME_SIZE = 256, PAGE_URL_SIZE = 512, LINK_SIZE = 1024 };

typedef struct invitation {
    char host[HOST_NAME_SIZE];
    int port; /* The server takes native clients on this UDP port. */
    bool has_key;
    net_key key;
    char password[PASSWORD_SIZE]; /* It may be empty. */
} invitation;

typedef struct link_text {
    char text[LINK_SIZE];
} link_text;

/* Whether it is meant as a link, sound or not, rather than as HOST[:PORT][#KEY]. */
bool invitation_is_link(const char *typed);
/* Reads a link as people paste it: also in brackets or quotes, with a query, or without "http://".
 * The port is that of `port=`, else the link's own, else DEFAULT_PORT. */
bool invitation_parse(const char *typed, invitation *parsed, problem *why);
/* Reads only what follows '#', which may be empty. It leaves `host` empty, and `port` 0 unless the
 * text names one. */
bool invitation_parse_fragment(const char *fragment, invitation *parsed, problem *why);

/* Writes the address of a page that the server itself serves. */
link_text invitation_page_url(const char *host, int web_port);
/* Writes the link to the page at `page_url`, as in "https://example.org/yard/". */
link_text invitation_link(const invitation *invitation, const char *page_url);
/* Writes HOST:PORT#KEY, which never holds the password. */
link_text invitation_address(const invitation *invitation);

#endif
