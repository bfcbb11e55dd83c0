/* One line that somebody typed, as a rule, an address and a name. */
#include "common/motion/rules.h"
#include "common/net/udp.h"
#include "tests/support/fuzz.h"

static void try_as_rule(const char *text) {
    rules all = rules_default(false), before = all;
    problem why;
    if (!rules_assign(&all, text, &why))
        assert(memcmp(&all, &before, sizeof all) == 0);
    assert(rules_in_range(&all));
}

/* The fuzzer would take long to spell a rule's name. */
static void try_as_value(const char *text, size_t choice) {
#define NAME(name, ...) #name,
    static const char *const names[] = {RULES(NAME)};
#undef NAME
    problem assignment;
    problem_set(&assignment, "%s=%s", names[choice % RULE_COUNT], text);
    try_as_rule(assignment.text);
}

static void try_as_address(const char *text) {
    char host[32];
    int port;
    problem why;
    if (udp_parse(text, host, sizeof host, &port, &why))
        assert(host[0] && strncmp(host, text, strlen(host)) == 0 && port >= 1 &&
               port <= UINT16_MAX);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = (char *)scratch_contents(data, size).data, name[32];
    try_as_rule(text);
    try_as_value(text, size); /* Bytes after a NUL choose the rule. */
    try_as_address(text);
    text_clean(name, sizeof name, text);
    assert(text_is_utf8(name) && fuzz_is_clean(name));
    free(text);
    return 0;
}
