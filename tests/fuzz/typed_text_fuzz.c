/* One line that somebody typed, as a rule, an address and a name. */
#include "client/servers/server_address.h"
#include "common/game/rules.h"
#include "tests/support/fuzz.h"

static void try_as_rule(const char *text) {
    rules rules = rules_default(), before = rules;
    problem why;
    if (!rules_assign(&rules, text, &why))
        assert(memcmp(&rules, &before, sizeof rules) == 0);
    assert(rules_in_range(&rules));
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
    server_address named;
    problem why;
    if (!server_address_parse(text, &named, &why))
        return;
    address_text kept = server_address_to_keep(text);
    assert(named.host[0] && strncmp(named.host, kept.text, strlen(named.host)) == 0);
    assert(named.port >= 1 && named.port <= UINT16_MAX);
    assert(named.has_key == server_address_has_key(text));
    assert(server_address_is_same(text, server_address_without_key(text).text));
    assert(server_address_parse(kept.text, &named, &why) && !*named.password);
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
