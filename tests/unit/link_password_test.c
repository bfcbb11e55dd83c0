/* Who is told a password and a name: a real client, and a server on loopback that notes its hellos.
 */
#include "tests/support/check.h"

#include <unistd.h>

#include "client/link/net_client.h"
#include "client/udp/udp_connector.h"
#include "common/base/text.h"
#include "common/net/protocol.h"
#include "common/net/secure_transport.h"
#include "common/os/process.h"
#include "tests/support/scratch.h"

static struct {
    key_pair identity;
    udp_address address;
    transport *net;
    bool needs_password;
    char hellos[256]; /* "NAME:PASSWORD " for each hello. */
} server;
static udp_connector udp;

static void start_server(void) {
    problem why;
    server.identity = key_pair_create();
    server.net = secure_transport_listen(udp_listen(&server.address, 8, &why), &server.identity);
}

static int set_up(void **state) {
    problem why;
    memset(&server, 0, sizeof server);
    assert_true(udp_resolve("127.0.0.1", 0, &server.address, &why));
    start_server();
    scratch_enter(state);
    char folder[sizeof(file_path)];
    setenv("XDG_DATA_HOME", getcwd(folder, sizeof folder), true);
    return 0;
}

static int tear_down(void **state) {
    server.net->destroy(server.net);
    return scratch_leave(state);
}

static void open_connector(const net_key *key) {
    problem typed, why;
    problem_set(&typed, "127.0.0.1:%d%s%s", server.address.port, key ? "#" : "",
                key ? key_to_text(key).text : "");
    assert_true(udp_connector_open(&udp, typed.text, &why));
}

/* Whoever gets past the password is told that the server is full, which ends the connection. */
static void serve(void) {
    message message;
    for (transport_event event; server.net->poll(server.net, process_now(), &event);) {
        if (event.type != TRANSPORT_RECEIVED)
            continue;
        assert_true(message_read(event.data, event.size, &message) &&
                    message.type == MESSAGE_HELLO);
        text_append(server.hellos, sizeof server.hellos, "%s:%s ", message.hello.name,
                    message.hello.password);
        bool refused = server.needs_password && strcmp(message.hello.password, "sesame") != 0;
        server.net->disconnect(server.net, event.peer,
                               disconnect_code(refused ? DISCONNECT_PASSWORD : DISCONNECT_FULL));
    }
    server.net->flush(server.net);
}

static net_client_status join(const char *password) {
    net_client *client = net_client_create(
        &(net_client_def){&udp.secure.connector, "yard", "ada", .password = password},
        process_now());
    while (net_client_get_status(client)->stage != NET_CLIENT_CLOSED) {
        serve();
        net_client_update(client, process_now());
    }
    net_client_status status = *net_client_get_status(client);
    net_client_destroy(client);
    return status;
}

TEST(a_server_that_does_not_ask_is_not_told_the_password) {
    open_connector(NULL);
    assert_contains(join("sesame").reason.text, "is full");
    assert_string_equal(server.hellos, "ada: ");
}

TEST(a_server_that_asks_is_told_it_and_need_not_ask_the_next_bot) {
    server.needs_password = true;
    open_connector(NULL);
    assert_contains(join("sesame").reason.text, "is full");
    assert_int_equal(join("barley").refusal, NET_CLIENT_WRONG_PASSWORD);
    assert_string_equal(server.hellos, "ada: ada:sesame ada:barley ");
}

TEST(another_key_at_the_same_address_is_not_told_the_password) {
    server.needs_password = true;
    open_connector(NULL);
    join("sesame");
    server.net->destroy(server.net);
    start_server();
    net_client_status status = join("sesame");
    assert_string_equal(server.hellos, "ada: ada:sesame ada: ");
    assert_int_equal(status.refusal, NET_CLIENT_NEEDS_PASSWORD);
    assert_contains(status.reason.text, "has changed its key");
    assert_contains(status.reason.text, key_to_text(&server.identity.public_key).text);
}

TEST(a_server_without_the_key_in_the_address_is_told_nothing) {
    key_pair other = key_pair_create();
    open_connector(&other.public_key);
    udp.secure.accept_new_key = true;
    net_client_status status = join("sesame");
    assert_contains(status.reason.text, "not the one in the address");
    assert_int_equal(status.refusal, NET_CLIENT_OTHER_REASON);
    assert_string_equal(server.hellos, "");
    open_connector(&server.identity.public_key);
    join(NULL);
    assert_string_equal(server.hellos, "ada: ");
}

/* The packets stay on loopback, but the key is judged as a distant server's would be. */
static net_client_refusal join_as_if_distant(const net_key *key) {
    open_connector(key);
    udp.secure.on_this_machine = false;
    return join(NULL).refusal;
}

TEST(the_key_in_an_address_replaces_an_older_one_that_is_remembered) {
    server.needs_password = true;
    assert_int_equal(join_as_if_distant(NULL), NET_CLIENT_NEEDS_PASSWORD);
    server.net->destroy(server.net);
    start_server();
    assert_int_equal(join_as_if_distant(NULL), NET_CLIENT_KEY_CHANGED);
    assert_int_equal(join_as_if_distant(&server.identity.public_key), NET_CLIENT_NEEDS_PASSWORD);
    assert_int_equal(join_as_if_distant(NULL), NET_CLIENT_NEEDS_PASSWORD);
}

TEST(an_address_takes_a_whole_key_or_none) {
    static const char key[] = "00112233445566778899AABBCCDDEEFF00112233445566778899aabbccddeeff";
    server_address parsed;
    problem typed, why;
    problem_set(&typed, "yard#%s", key);
    assert_true(server_address_parse(typed.text, &parsed, &why));
    assert_true(parsed.has_key && parsed.key.bytes[10] == 0xaa && parsed.port == DEFAULT_PORT);
    assert_string_equal(parsed.host, "yard");
    for (int length = 0; length < 2 * KEY_SIZE; length++) {
        problem_set(&typed, "yard:7000#%.*s", length, key);
        assert_false(server_address_parse(typed.text, &parsed, &why));
    }
    problem_set(&typed, "yard#%s00", key);
    assert_false(server_address_parse(typed.text, &parsed, &why));
    assert_contains(why.text, "64 hexadecimal digits");
}

#define SERVED(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVED(a_server_that_does_not_ask_is_not_told_the_password),
        SERVED(a_server_that_asks_is_told_it_and_need_not_ask_the_next_bot),
        SERVED(another_key_at_the_same_address_is_not_told_the_password),
        SERVED(a_server_without_the_key_in_the_address_is_told_nothing),
        SERVED(the_key_in_an_address_replaces_an_older_one_that_is_remembered),
        cmocka_unit_test(an_address_takes_a_whole_key_or_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
