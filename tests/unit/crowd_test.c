/* Hundreds of real clients on one server: joining at once, and snapshots shared among threads. */
#include "tests/support/check.h"
#include "tests/support/crowd.h"

static uint64_t run_tick(crowd *self) {
    crowd_tick_server(self);
    return crowd_update_clients(self);
}

static int count_greeted(const crowd *self) {
    const sessions *sessions = self->server->sessions;
    int count = 0;
    for (int i = 0; i < sessions->all.count; i++)
        count += sessions->all.items[i]->greeted;
    return count;
}

TEST(threads_change_no_byte_that_is_sent) {
    enum { PLAYERS = 200 };
    crowd *alone = crowd_create(PLAYERS, 1), *shared = crowd_create(PLAYERS, 3);
    for (int tick = 0; tick < 4 * TICK_HZ; tick++)
        assert_int_equal(run_tick(alone), run_tick(shared));
    assert_int_equal(crowd_count_playing(shared), PLAYERS);
    assert_int_equal(crowd_snapshot_errors(shared), 0);
    assert_true(shared->server->rounds->stats.kills > 0);
    crowd_destroy(alone);
    crowd_destroy(shared);
}

TEST(a_crowd_that_joins_at_once_is_let_in_a_few_each_tick) {
    enum { PLAYERS = 400 };
    crowd *self = crowd_create(PLAYERS, 1);
    for (int tick = 0; tick < TICK_HZ; tick++) {
        int connected = self->server->sessions->all.count, greeted = count_greeted(self);
        run_tick(self);
        assert_between(self->server->sessions->all.count - connected, 0, 256);
        assert_between(count_greeted(self) - greeted, 0, 48);
    }
    assert_int_equal(crowd_count_playing(self), PLAYERS);
    crowd_destroy(self);
}

TEST(those_who_give_up_while_they_queue_keep_nobody_out) {
    enum { PLAYERS = 200 };
    crowd *self = crowd_create(PLAYERS, 1);
    while (count_greeted(self) == 0)
        run_tick(self);
    for (int i = 0; i < PLAYERS; i += 2) {
        net_client_destroy(self->members.items[i].client);
        self->members.items[i].client = NULL;
    }
    for (int tick = 0; tick < TICK_HZ / 2; tick++)
        run_tick(self);
    assert_int_equal(crowd_count_playing(self), PLAYERS / 2);
    assert_int_equal(self->server->sessions->all.count, PLAYERS / 2);
    crowd_destroy(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_change_no_byte_that_is_sent),
        cmocka_unit_test(a_crowd_that_joins_at_once_is_let_in_a_few_each_tick),
        cmocka_unit_test(those_who_give_up_while_they_queue_keep_nobody_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
