/* An invitation's link, and the part of it after '#'. */
#include "common/net/invitation.h"
#include "tests/support/fuzz.h"

/* Whatever is accepted can be written again, and then means the same. */
static void try_as_link(const char *text) {
    invitation parsed, again;
    problem why;
    if (!invitation_parse(text, &parsed, &why))
        return;
    assert(*parsed.host && fuzz_is_clean(parsed.host));
    assert(parsed.port >= 1 && parsed.port <= UINT16_MAX);
    link_text link = invitation_link(&parsed, invitation_page_url(parsed.host, 80).text);
    assert(invitation_parse(link.text, &again, &why));
    assert(strcmp(invitation_address(&parsed).text, invitation_address(&again).text) == 0);
    assert(strcmp(parsed.password, again.password) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    /* The fuzzer would take long to spell these. */
    static const char *const starts[] = {"", "http://", "http://yard/#",
                                         "http://yard/#&port=", "http://yard/#&password="};
    char *text = (char *)scratch_contents(data, size).data, link[2 * LINK_SIZE];
    for (int i = 0; i < COUNT_OF(starts); i++) {
        text_format(link, sizeof link, "%s%s", starts[i], text);
        try_as_link(link);
    }
    invitation parsed;
    if (invitation_parse_fragment(text, &parsed, &(problem){""}))
        assert(!*parsed.host && strlen(parsed.password) < PASSWORD_SIZE);
    free(text);
    return 0;
}
