/* The web settings, and a request's headers, one to a line. No visitor passes for loopback, only a
 * named proxy changes an address, and no file's name leads out of the page's folder. */
#include "server/daemon/web/page_files.h"
#include "server/daemon/web/visitor.h"
#include "tests/support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bytes copy = scratch_contents(data, size);
    char *rest = (char *)copy.data;
    problem why;
    visitor_policy policy = {0};
    web_address_parse(rest, "0.0.0.0", &(listen_address){0}, &why);
    proxy_list_parse(rest, &policy.proxies, &why);
    web_url_parse(rest, &policy.url, &why);
    http_list_has(rest, "gzip");
    assert(!page_file_type(rest) || (!strchr(rest, '/') && *rest != '.'));

    visitor_claims claims = {0};
    const char **const headers[] = {&claims.forwarded_for,   &claims.host,
                                    &claims.origin,          &claims.forwarded_host,
                                    &claims.forwarded_proto, &claims.key};
    for (int i = 0; i < COUNT_OF(headers); i++)
        *headers[i] = strsep(&rest, "\n");
    const char *const peers[] = {"127.0.0.1", "10.0.0.1", "10.0.1.1", "203.0.113.5"};
    proxy_list_parse(size % 2 ? "localhost 10.0.0.0/24" : "", &policy.proxies, &why);
    for (int i = 0; i < COUNT_OF(peers); i++) {
        address_from_text(peers[i], &claims.peer);
        visitor found = visitor_identify(&policy, &claims);
        assert(!address_is_loopback(found.address));
        assert(proxy_list_has(&policy.proxies, claims.peer) || found.address == claims.peer ||
               found.address == address_of_local_browser(claims.peer));
    }
    free(copy.data);
    return 0;
}
