/* No query earns a larger reply, and no reply puts unclean text or a stranger's address in a
 * directory. */
#include "client/servers/server_list.h"
#include "common/net/protocol.h"
#include "tests/support/fuzz.h"

static const server_status usual = {1, 1, 2, 64, .name = "Yard", .map = "Dock", .mode = "teams"};

static void try_as_query(const uint8_t *data, size_t size) {
    uint64_t token, echoed;
    if (!status_read_query(data, size, &token))
        return;
    uint8_t reply[STATUS_QUERY_SIZE];
    bool read = status_read_reply(reply, status_write_reply(token, &usual, reply), &echoed,
                                  &(server_status){0});
    assert(read && echoed == token && size >= sizeof reply);
}

static void try_as_reply(const uint8_t *data, size_t size) {
    static server_list list;
    const udp_address named = {1, DEFAULT_PORT}, stranger = {2, DEFAULT_PORT};
    list = (server_list){0};
    list.entries[server_list_add(&list, "named")].endpoint = named;
    server_list_receive(&list, stranger, data, size, 1);
    assert(list.entries[0].state == SERVER_ENTRY_ASKING && list.count <= 2);
    server_list_receive(&list, named, data, size, 1);
    for (int i = 0; i < list.count; i++) {
        const server_status *status = &list.entries[i].status;
        assert(fuzz_is_clean(status->name) && fuzz_is_clean(status->map) &&
               fuzz_is_clean(status->mode));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t query[STATUS_QUERY_SIZE], reply[STATUS_QUERY_SIZE] = {0};
    status_write_query(0, query);
    status_write_reply(0, &usual, reply);
    size_t cut = size % STATUS_QUERY_SIZE + 1;
    bytes tries[] = {bytes_copy(data, size), fuzz_overlay((bytes){query, sizeof query}, data, size),
                     fuzz_overlay((bytes){query, cut}, data, size),
                     fuzz_overlay((bytes){reply, sizeof reply}, data, size),
                     fuzz_overlay((bytes){reply, cut}, data, size)};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        try_as_query(tries[i].data, tries[i].size);
        try_as_reply(tries[i].data, tries[i].size);
        free(tries[i].data);
    }
    return 0;
}
