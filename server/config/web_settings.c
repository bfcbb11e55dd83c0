#include "server/config/web_settings.h"

#include <endian.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"

bool web_address_parse(const char *typed, const char *usual_host, listen_address *address,
                       problem *why) {
    text_format(address->host, sizeof address->host, "%s", usual_host);
    return text_to_int(typed, 0, UINT16_MAX, &address->port, why) ||
           listen_address_parse(typed, address, why) ||
           FAIL(why, "'%.80s' is not PORT or ADDR:PORT, as in 8080 or 127.0.0.1:8080", typed);
}

static bool network_parse(const char *word, ipv4_network *network, problem *why) {
    char host[64];
    int length = (int)strcspn(word, "/"), bits = 32;
    text_format(host, sizeof host, "%.*s", length, word);
    if (!address_from_text(strcasecmp(host, "localhost") == 0 ? "127.0.0.1" : host,
                           &network->address) ||
        (word[length] && !text_to_int(word + length + 1, 1, 32, &bits, why)))
        return FAIL(why,
                    "'%.40s' is not an IPv4 address or a network, as in 127.0.0.1 or 10.0.0.0/8",
                    word);
    network->mask = htobe32(UINT32_MAX << (32 - bits));
    return true;
}

bool proxy_list_parse(const char *typed, proxy_list *proxies, problem *why) {
    static const char gaps[] = ", \t";
    *proxies = (proxy_list){0};
    for (size_t length; *(typed += strspn(typed, gaps)); typed += length) {
        char word[64];
        length = strcspn(typed, gaps);
        text_format(word, sizeof word, "%.*s", (int)length, typed);
        proxies->given = true;
        if (strcasecmp(word, "none") == 0)
            continue;
        if (proxies->count == PROXIES_MAX)
            return FAIL(why, "there may be at most %d addresses and networks", PROXIES_MAX);
        if (!network_parse(word, &proxies->networks[proxies->count], why))
            return false;
        proxies->count++;
    }
    return true;
}

bool proxy_list_has(const proxy_list *proxies, uint32_t address) {
    for (int i = 0; i < proxies->count; i++)
        if (((address ^ proxies->networks[i].address) & proxies->networks[i].mask) == 0)
            return true;
    return false;
}

static bool is_printable_ascii(const char *text) {
    for (; *text; text++)
        if (*text <= ' ' || *text > '~')
            return false;
    return true;
}

bool web_url_parse(const char *typed, web_url *url, problem *why) {
    *url = (web_url){0};
    if (!*typed)
        return true;
    const char *authority = strncasecmp(typed, "https://", 8) == 0  ? typed + 8
                            : strncasecmp(typed, "http://", 7) == 0 ? typed + 7
                                                                    : "";
    int length = (int)strcspn(authority, "/");
    if (length == 0 || strlen(typed) >= WEB_URL_SIZE || strpbrk(typed, "?#@\\\"<>") ||
        !is_printable_ascii(typed))
        return FAIL(why,
                    "'%.80s' is not a link such as https://games.example.org/orbyard/, in ASCII "
                    "and with no ? or #",
                    typed);
    const char *path = authority + length;
    int path_length = (int)strlen(path);
    while (path_length > 0 && path[path_length - 1] == '/')
        path_length--;
    text_format(url->authority, sizeof url->authority, "%.*s", length, authority);
    text_format(url->path, sizeof url->path, "%.*s", path_length, path);
    return true;
}
