/* The invitation's link, and the addresses that go into it. */
#include "tests/support/check.h"

#include <string.h>

#include "client/servers/server_address.h"
#include "common/base/rng.h"
#include "common/net/address.h"
#include "common/net/own_addresses.h"
#include "common/net/protocol.h"

#define KEY "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"
#define LOUD_KEY "00112233445566778899AABBCCDDEEFF00112233445566778899AABBCCDDEEFF"

static problem why;

TEST(a_link_means_the_same_however_it_is_pasted) {
    static const char *const pasted[] = {
        "http://yard:7000/#" KEY "&password=a%20b%26",
        " \t<http://yard:7000/#" KEY "&password=a%20b%26>\r\n",
        "\"https://yard:7000/games/orbyard/?name=Ada#" KEY "&password=a%20b%26\".",
        "(http://yard:7000#" KEY "&password=a%20b%26)",
        "HTTP://yard:7000/#" LOUD_KEY "&PASSWORD=a%20b%26",
        "http://yard:7000/#" KEY "&password=a%20b%26?name=Ada&spectate",
        "https://yard/#" KEY "&port=7000&password=a%20b%26",
        "https://yard:8443/#" KEY "&amp;password=a%20b%26&amp;later=1&amp;port=7000.",
        "http://yard:7000/%23" KEY "&password=a%20b%26",
        "\xc2\xa0yard:7000/#" KEY "&password=a%20b%26\xe2\x80\x8b",
        "yard:7000#" KEY "&password=a b%26"};
    for (int i = 0; i < COUNT_OF(pasted); i++) {
        server_address parsed;
        assert_true(server_address_parse(pasted[i], &parsed, &why));
        assert_string_equal(parsed.password, "a b&");
        assert_string_equal(invitation_address(&parsed).text, "yard:7000#" KEY);
        assert_string_equal(server_address_to_keep(pasted[i]).text, "yard:7000#" KEY);
        assert_string_equal(server_address_without_key(pasted[i]).text, "yard:7000");
        assert_true(server_address_is_same(pasted[i], " YARD:7000 "));
    }
}

TEST(the_port_and_all_after_the_mark_may_be_left_out) {
    invitation parsed;
    assert_true(invitation_parse("https://yard/", &parsed, &why));
    assert_true(parsed.port == DEFAULT_PORT && !parsed.has_key && !*parsed.password);
    assert_true(invitation_parse_fragment("", &parsed, &why));
    assert_true(parsed.port == 0 && !parsed.has_key && !*parsed.password);
    assert_true(invitation_parse_fragment(KEY "&port=9&password=x", &parsed, &why));
    assert_true(parsed.port == 9 && parsed.has_key && strcmp(parsed.password, "x") == 0);
}

TEST(a_faulty_link_names_its_fault_and_never_its_password) {
    static const char *const faults[][2] = {
        {"http://yard/#0011&password=sesame", "64 hexadecimal digits"},
        {"http://yard/#" KEY "password=sesame", "64 hexadecimal digits"},
        {"http://yard/#password=sesame%2", "password is cut off"},
        {"http://yard/#password=sesame%00", "password is cut off"},
        {"http://yard/#" KEY "&port=0&password=sesame", "port must be"},
        {"http://yard:65536/#" KEY "&password=sesame", "port must be"},
        {"http://ada:sesame@yard/", "port must be"},
        {"http://[::1]:7460/#&password=sesame", "IPv4 address or a name"},
        {"http:///#&password=sesame", "IPv4 address or a name"},
        {"http://ya\xffrd/#&password=sesame", "not UTF-8"},
        {"ftp://yard/#" KEY "&password=sesame", "http:// or https://"}};
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_false(server_address_parse(faults[i][0], &(server_address){0}, &why));
        assert_contains(why.text, faults[i][1]);
        assert_null(strstr(why.text, "sesame"));
        assert_null(strstr(server_address_to_keep(faults[i][0]).text, "password"));
    }
    char long_link[2 * LINK_SIZE];
    text_format(long_link, sizeof long_link, "http://yard/#password=%0*d", PASSWORD_SIZE, 0);
    assert_false(invitation_parse(long_link, &(invitation){0}, &why));
    assert_contains(why.text, "longer than 127 bytes");
    text_format(long_link, sizeof long_link, "http://yard/%0*d", LINK_SIZE, 0);
    assert_false(invitation_parse(long_link, &(invitation){0}, &why));
    assert_contains(why.text, "at most 1023 bytes");
}

TEST(a_link_names_the_port_only_where_its_page_does_not) {
    invitation made = {"yard", 7460, .has_key = true};
    key_from_text(KEY, &made.key);
    assert_string_equal(invitation_link(&made, invitation_page_url("yard", 7460).text).text,
                        "http://yard:7460/#" KEY);
    assert_string_equal(invitation_link(&made, "https://yard/play").text,
                        "https://yard/play/#" KEY);
    assert_string_equal(invitation_link(&made, "http://yard:80/").text,
                        "http://yard:80/#" KEY "&port=7460");
}

TEST(any_password_and_port_come_back_from_the_longest_link) {
    char page_url[PAGE_URL_SIZE];
    text_format(page_url, sizeof page_url, "https://yard/%0*d", PAGE_URL_SIZE - 15, 0);
    rng rng = {1};
    for (int length = 0; length < PASSWORD_SIZE; length++) {
        invitation made = {"yard", 1 + (int)rng_below(&rng, UINT16_MAX), true, .key = {{1, 2, 3}}},
                   parsed;
        for (int i = 0; i < length; i++)
            made.password[i] = (char)(1 + rng_below(&rng, 255));
        assert_true(invitation_parse(invitation_link(&made, page_url).text, &parsed, &why));
        assert_string_equal(parsed.password, made.password);
        assert_string_equal(invitation_address(&parsed).text, invitation_address(&made).text);
    }
}

static uint32_t host_of(const char *text) {
    uint32_t host;
    assert_true(address_from_text(text, &host));
    return host;
}

static const char *choose(network_interface *interfaces, int count, const char *bound) {
    static const char *const reaches[] = {"here", "lan", "vpn", "internet"};
    static problem listed;
    own_addresses chosen =
        own_addresses_choose((interface_list){.items = interfaces, .count = count}, host_of(bound));
    listed = (problem){""};
    for (int i = 0; i < chosen.count; i++)
        text_append(listed.text, sizeof listed.text, "%s %s;",
                    address_to_text(chosen.items[i].host).text, reaches[chosen.items[i].reach]);
    return listed.text;
}

TEST(the_lan_is_offered_first_then_a_vpn_and_never_a_containers_bridge) {
    network_interface interfaces[] = {
        {"docker0", .host = host_of("172.17.0.1")},
        {"br-3f2a", .host = host_of("172.18.0.1")},
        {"work", host_of("10.8.0.2"), .is_point_to_point = true, .has_default_route = true},
        {"eth1", .host = host_of("169.254.3.4")},
        {"eth0", .host = host_of("203.0.113.9")},
        {"wlan0", host_of("192.168.1.20"), .has_default_route = true}};
    assert_string_equal(choose(interfaces, 6, "0.0.0.0"),
                        "192.168.1.20 lan;203.0.113.9 internet;10.8.0.2 vpn;169.254.3.4 lan;");
    assert_string_equal(choose(interfaces, 6, "10.8.0.2"), "10.8.0.2 vpn;");
    assert_string_equal(choose(interfaces, 6, "172.17.0.1"), "172.17.0.1 lan;");
    assert_string_equal(choose(interfaces, 6, "127.0.0.1"), "127.0.0.1 here;");
    assert_string_equal(choose(interfaces, 2, "0.0.0.0"), "127.0.0.1 here;");
}

TEST(only_an_address_that_the_internet_routes_is_public) {
    static const char *const edges[][2] = {{"10.0.0.0", "9.255.255.255"},
                                           {"172.31.255.255", "172.32.0.0"},
                                           {"192.168.0.1", "192.169.0.1"},
                                           {"100.64.0.0", "100.63.255.255"},
                                           {"100.127.255.255", "100.128.0.0"},
                                           {"127.0.0.1", "128.0.0.1"},
                                           {"0.0.0.0", "1.0.0.0"},
                                           {"224.0.0.0", "223.255.255.255"},
                                           {"192.0.0.2", "192.0.1.1"},
                                           {"169.254.0.1", "169.255.0.1"}};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        assert_false(address_is_public(host_of(edges[i][0])));
        assert_true(address_is_public(host_of(edges[i][1])));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_means_the_same_however_it_is_pasted),
        cmocka_unit_test(the_port_and_all_after_the_mark_may_be_left_out),
        cmocka_unit_test(a_faulty_link_names_its_fault_and_never_its_password),
        cmocka_unit_test(a_link_names_the_port_only_where_its_page_does_not),
        cmocka_unit_test(any_password_and_port_come_back_from_the_longest_link),
        cmocka_unit_test(the_lan_is_offered_first_then_a_vpn_and_never_a_containers_bridge),
        cmocka_unit_test(only_an_address_that_the_internet_routes_is_public)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
