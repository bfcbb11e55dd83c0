#include "common/net/invitation.h"

#include <sodium.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/net/protocol.h"

#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
/* A sentence leaves these at the end of a link. Our own links never end with one. */
#define PUNCTUATION ".,;:!)"

/* Moves past `prefix`, in any letter case, if the text begins with it. */
static bool skip(char **text, const char *prefix) {
    if (strncasecmp(*text, prefix, strlen(prefix)) != 0)
        return false;
    *text += strlen(prefix);
    return true;
}

static char *trim_end(char *text, const char *unwanted) {
    for (size_t end = strlen(text); end > 0 && strchr(unwanted, text[end - 1]);)
        text[--end] = '\0';
    return text;
}

static bool read_password(const char *encoded, char password[PASSWORD_SIZE], problem *why) {
    memset(password, 0, PASSWORD_SIZE);
    for (int length = 0; *encoded; length++) {
        uint8_t byte = (uint8_t)*encoded++;
        if (byte == '%') {
            if (strnlen(encoded, 2) < 2 ||
                sodium_hex2bin(&byte, 1, encoded, 2, NULL, NULL, NULL) != 0 || byte == 0)
                return FAIL(why, "the link's password is cut off or damaged: copy the whole link");
            encoded += 2;
        }
        if (length == PASSWORD_SIZE - 1)
            return FAIL(why, "the link's password is longer than %d bytes", PASSWORD_SIZE - 1);
        password[length] = (char)byte;
    }
    return true;
}

static bool read_port(char *text, int *port, problem *why) {
    return text_to_int(trim_end(text, PUNCTUATION), 1, UINT16_MAX, port, why) ||
           FAIL(why, "the link's port must be a number from 1 to 65535");
}

/* A field that a later version adds is passed over. */
static bool read_field(char *field, bool is_first, invitation *parsed, problem *why) {
    skip(&field, "amp;");
    if (skip(&field, "password="))
        return read_password(field, parsed->password, why);
    if (skip(&field, "port="))
        return read_port(field, &parsed->port, why);
    if (!is_first || !*field)
        return true;
    parsed->has_key = key_from_text(trim_end(field, PUNCTUATION), &parsed->key);
    return parsed->has_key ||
           FAIL(why,
                "the link is cut off or damaged: the key after '#' must be all %d hexadecimal "
                "digits",
                2 * KEY_SIZE);
}

static bool check_length(const char *text, problem *why) {
    return strnlen(text, LINK_SIZE) < LINK_SIZE ||
           FAIL(why, "a link may hold at most %d bytes", LINK_SIZE - 1);
}

bool invitation_parse_fragment(const char *fragment, invitation *parsed, problem *why) {
    *parsed = (invitation){0};
    if (!check_length(fragment, why))
        return false;
    /* People add a query at the very end, too. */
    link_text copy;
    text_format(copy.text, sizeof copy.text, "%.*s", (int)strcspn(fragment, "?"), fragment);
    for (char *rest = copy.text, *field; (field = strsep(&rest, "&"));)
        if (!read_field(field, field == copy.text, parsed, why))
            return false;
    return true;
}

bool invitation_is_link(const char *typed) {
    return strpbrk(typed, "/&?=%<") != NULL;
}

/* Returns the text without the brackets or quotes that it stands in. */
static char *unwrap(char *text) {
    for (const char *pair = "<>\"\"''``()[]"; *pair; pair += 2) {
        char *end = *text == pair[0] ? strrchr(text + 1, pair[1]) : NULL;
        if (end) {
            *end = '\0';
            text = trim_end(text + 1 + strspn(text + 1, " "), " ");
        }
    }
    return text;
}

/* Ends the text before its fragment, and returns that. Some programs encode the '#'. */
static const char *cut_fragment(char *link) {
    const char *mark = strchr(link, '#') ? "#" : "%23";
    char *place = strstr(link, mark);
    if (!place)
        return "";
    *place = '\0';
    return place + strlen(mark);
}

/* Reads the host and the port of a page's address. It leaves the port alone if there is none. */
static bool read_page_url(char *url, invitation *parsed, problem *why) {
    if (!skip(&url, "http://") && !skip(&url, "https://") && strstr(url, "://"))
        return FAIL(why, "a link must begin with http:// or https://");
    url[strcspn(url, "/?")] = '\0';
    size_t length = strspn(url, LETTERS_AND_DIGITS ".-_");
    if (length == 0 || length >= sizeof parsed->host || (url[length] && url[length] != ':'))
        return FAIL(why, "the link's host must be an IPv4 address or a name");
    text_format(parsed->host, sizeof parsed->host, "%.*s", (int)length, url);
    return !url[length] || read_port(url + length + 1, &parsed->port, why);
}

bool invitation_parse(const char *typed, invitation *parsed, problem *why) {
    *parsed = (invitation){0};
    if (!check_length(typed, why))
        return false;
    link_text copy;
    text_clean(copy.text, sizeof copy.text, typed);
    char *url = unwrap(copy.text);
    const char *fragment = cut_fragment(url);
    invitation page = {.port = DEFAULT_PORT};
    if (!read_page_url(url, &page, why) || !invitation_parse_fragment(fragment, parsed, why))
        return false;
    memcpy(parsed->host, page.host, sizeof page.host);
    if (parsed->port == 0)
        parsed->port = page.port;
    return true;
}

link_text invitation_page_url(const char *host, int web_port) {
    link_text url;
    text_format(url.text, LINK_SIZE, "http://%s:%d/", host, web_port);
    return url;
}

link_text invitation_link(const invitation *invitation, const char *page_url) {
    link_text link;
    text_format(link.text, PAGE_URL_SIZE - 1, "%.*s", (int)strcspn(page_url, "#"), page_url);
    if (!strchr(link.text, '?'))
        text_append(trim_end(link.text, "/"), LINK_SIZE, "/");
    struct invitation implied;
    bool implies_port =
        invitation_parse(link.text, &implied, &(problem){""}) && implied.port == invitation->port;
    text_append(link.text, LINK_SIZE, "#%s",
                invitation->has_key ? key_to_text(&invitation->key).text : "");
    if (!implies_port)
        text_append(link.text, LINK_SIZE, "&port=%d", invitation->port);
    if (*invitation->password)
        text_append(link.text, LINK_SIZE, "&password=");
    /* Even '.' and '-' are encoded, because chat programs leave them off the end of a link. */
    for (const char *letter = invitation->password; *letter; letter++)
        text_append(link.text, LINK_SIZE, strchr(LETTERS_AND_DIGITS, *letter) ? "%c" : "%%%02X",
                    (uint8_t)*letter);
    return link;
}

link_text invitation_address(const invitation *invitation) {
    link_text address;
    text_format(address.text, LINK_SIZE, "%s:%d", invitation->host, invitation->port);
    if (invitation->has_key)
        text_append(address.text, LINK_SIZE, "#%s", key_to_text(&invitation->key).text);
    return address;
}
