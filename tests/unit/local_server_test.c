/* A server and a client in one thread, with no socket. */
#include "client/link/net_client.h"
#include "client/local/local_server.h"
#include "common/os/folder.h"
#include "tests/support/check.h"

static problem why;

static int count_open_files(void) {
    folder_listing open = folder_list("/proc/self/fd", NULL);
    free(open.items);
    return open.count;
}

static void run(local_server *local, net_client *client, double *now, double seconds) {
    for (double end = *now + seconds; *now < end; *now += 0.013) {
        local_server_update(local, *now);
        net_client_update(client, *now);
    }
}

TEST(one_client_after_another_plays_on_it_and_it_opens_nothing) {
    int files = count_open_files();
    local_server *local = local_server_start(
        &(local_server_def){.settings =
                                (const char *[]){"map=crucible", "mode=sandbox", "bots=2", NULL}},
        &why);
    double now = 1000;
    for (int i = 0; i < 2; i++) {
        net_client_def def = {
            .server = local_server_connector(local), .address = "here", .name = "ada"};
        net_client *client = net_client_create(&def, now);
        run(local, client, &now, 1);
        assert_int_equal(net_client_get_status(client)->stage, NET_CLIENT_PLAYING);
        int32_t tick = net_client_view(client)->tick;
        net_client_steer(client, &(input){.buttons = BUTTON_FIRE});
        run(local, client, &now, 5);
        assert_near(net_client_view(client)->tick - tick, 5 * TICK_HZ, 3);
        assert_int_equal(net_client_view(client)->match.players, 3);
        assert_true(net_client_view(client)->own.body.weapon.shots > 0);
        assert_int_equal(net_client_get_status(client)->snapshot_errors, 0);
        assert_int_equal(count_open_files(), files);
        net_client_destroy(client);
    }
    local_server_stop(local);
}

TEST(a_bad_setting_or_map_is_named) {
    assert_null(local_server_start(
        &(local_server_def){.settings = (const char *[]){"bots=many", NULL}}, &why));
    assert_contains(why.text, "bots");
    assert_null(local_server_start(
        &(local_server_def){.settings = (const char *[]){"map=nowhere", NULL}}, &why));
    assert_contains(why.text, "nowhere");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_client_after_another_plays_on_it_and_it_opens_nothing),
        cmocka_unit_test(a_bad_setting_or_map_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
