/* Folders, dates, pipes and sockets. */
#include <errno.h>
#include <unistd.h>

#include "common/os/date.h"
#include "common/os/file.h"
#include "common/os/folder.h"
#include "common/os/io.h"
#include "common/os/socket.h"
#include "common/udp/udp.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

enum { PATIENCE = 60 };

static file_path names_in(const char *folder, const char *pattern) {
    file_path names = {""};
    folder_listing listing = folder_list(folder, pattern);
    for (int i = 0; i < listing.count; i++)
        text_append(names.text, sizeof names.text, "%s ", listing.items[i].name);
    free(listing.items);
    return names;
}

TEST(a_folder_is_listed_in_order_and_its_own_name_is_no_pattern) {
    const char *const files[] = {"[x]/b.csv", "[x]/a.csv", "[x]/.hidden.csv", "[x]/c.ini"};
    file_make_folders_for(files[0]);
    for (int i = 0; i < COUNT_OF(files); i++)
        scratch_write(files[i], "");
    assert_string_equal(names_in("[x]", "*.csv").text, "a.csv b.csv ");
    assert_string_equal(names_in("[x]", NULL).text, ".hidden.csv a.csv b.csv c.ini ");
    assert_string_equal(names_in("missing", NULL).text, "");
}

TEST(a_folder_has_one_lock_at_a_time) {
    int lock = folder_lock(".", 0);
    assert_true(lock >= 0);
    assert_true(folder_lock(".", 0) < 0 && errno == EWOULDBLOCK);
    folder_unlock(lock);
    lock = folder_lock(".", 0);
    assert_true(lock >= 0);
    folder_unlock(lock);
}

TEST(a_date_reads_back_from_its_text) {
    assert_string_equal(date_to_text(951782400).text, "2000-02-29T00:00:00Z");
    int64_t date = 0;
    assert_true(date_from_text(date_to_text(4102444799).text, &date));
    assert_false(date_from_text("tomorrow", &date));
    assert_int_equal(date, 4102444799);
}

TEST(a_wait_ends_when_one_of_many_descriptors_is_ready) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    io_watch watches[100];
    for (int i = 0; i < COUNT_OF(watches); i++)
        watches[i] = (io_watch){i == 99 ? ends[0] : -1, IO_READABLE};
    assert_true(io_write_all(ends[1], "abc", 3));
    assert_true(
        io_wait(watches, COUNT_OF(watches), 1e6)); /* A wrong wait would time the test out. */
    assert_int_equal(io_pipe_unread(ends[1]), 3);
    assert_true(io_close(ends[0]) && io_close(ends[1]));
}

static size_t reply_with_token(void *context, uint32_t sender, uint64_t token,
                               uint8_t reply[STATUS_QUERY_SIZE]) {
    (void)context, (void)sender;
    *reply = (uint8_t)token;
    return 1;
}

TEST(a_datagram_arrives_with_its_sender) {
    udp_address address = {0};
    assert_true(socket_host_from_text("127.0.0.1", &address.host));
    transport *server = udp_listen(&address, 1, &(problem){""});
    udp_answer_queries(server, reply_with_token, NULL);
    int client = socket_open_broadcast();
    uint8_t data[STATUS_QUERY_SIZE];
    socket_datagram received;
    assert_false(socket_receive(client, data, sizeof data, &received));

    status_write_query(42, data);
    assert_true(socket_send(client, address.host, address.port, data, sizeof data));
    io_wait(&(io_watch){server->socket, IO_READABLE}, 1, PATIENCE);
    server->poll(server, 0, &(transport_event){0});
    io_wait(&(io_watch){client, IO_READABLE}, 1, PATIENCE);
    assert_true(socket_receive(client, data, sizeof data, &received));
    assert_true(received.host == address.host && received.port == address.port);
    assert_true(received.size == 1 && *data == 42);
    io_close(client);
    server->destroy(server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_folder_is_listed_in_order_and_its_own_name_is_no_pattern),
        SCRATCH_TEST(a_folder_has_one_lock_at_a_time),
        cmocka_unit_test(a_date_reads_back_from_its_text),
        cmocka_unit_test(a_wait_ends_when_one_of_many_descriptors_is_ready),
        cmocka_unit_test(a_datagram_arrives_with_its_sender),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
