/* orbyard/bot.h against a real server on loopback, in lockstep so that nothing depends on time. */
#include <math.h>
#include <orbyard/bot.h>
#include <string.h>

#include "common/net/seal.h"
#include "common/os/process.h"
#include "common/udp/udp.h"
#include "server/core/commands/commands.h"
#include "server/core/tick.h"
#include "tests/support/check.h"
#include "tests/support/sketch.h"

static const char room[] = "##########\n"
                           "#...#..#.#\n"
                           "#......###\n"
                           "#........#\n"
                           "##########\n";

static struct {

    server *server;
    udp_address_text address;
    orbyard_bot *ada, *bob;
} yard;

static int open_yard(void **state) {
    (void)state;
    terrain *terrain = sketch_terrain(room);
    server_def def = {.config = config_default()};
    LIST_PUSH(def.rounds.rotation.entries,
              (rotation_entry){.map = hosted_map_create(&terrain->map), .mode = MODE_SANDBOX});
    terrain_destroy(terrain);
    udp_address address;
    problem why;
    assert_true(udp_resolve("127.0.0.1", 0, &address, &why));
    transport *plain = udp_listen(&address, 2 + SPARE_PEERS, &why);
    key_pair identity = key_pair_create();
    yard.address = udp_describe(address);
    def.net = seal_listen(plain, &identity);
    const char *changes[] = {"max_players=2",      "npcs=0",         "seed=0", "lockstep=yes",
                             "lockstep_timeout=0", "password=sesame"};
    for (int i = 0; i < COUNT_OF(changes); i++)
        assert_true(config_assign(&def.config, changes[i], &why));
    yard.server = server_create(&def);
    yard.ada = yard.bob = NULL;
    return 0;
}

static int close_yard(void **state) {
    (void)state;
    orbyard_bot_close(yard.ada);
    orbyard_bot_close(yard.bob);
    server_destroy(yard.server);

    return 0;
}

/* Runs the server until each bot has something to say, which must be `expected`. */
static void await(orbyard_bot_state expected) {
    orbyard_bot *waiting[] = {yard.ada, yard.bob};
    for (double end = process_now() + 60; waiting[0] || waiting[1];) {
        assert_true(process_now() < end);
        server_tick(yard.server, process_now());
        for (int i = 0; i < COUNT_OF(waiting); i++) {
            orbyard_bot_state got = waiting[i] ? orbyard_bot_poll(waiting[i], 0) : expected;
            assert_true(got == expected || got == ORBYARD_BOT_WAITING);
            waiting[i] = got == expected ? NULL : waiting[i];
        }
    }
}

static void take_turns(int count) {
    while (count-- > 0) {
        orbyard_bot_send(yard.ada);
        orbyard_bot_send(yard.bob);
        await(ORBYARD_BOT_VIEW);
    }
}

static const orbyard_thing *self_of(orbyard_bot *bot) {
    return orbyard_bot_view(bot)->self;
}

static const orbyard_event *await_event(orbyard_bot *bot, const char *type) {
    for (int turn = 0; turn < 200; turn++) {
        take_turns(1);
        const orbyard_event *each;
        for (int i = 0; (each = orbyard_bot_event(bot, i)); i++)
            if (strcmp(each->type, type) == 0)
                return each;
    }
    fail_msg("no %s", type);
    abort();
}

/* Ada walks to one end of the bottom row, and Bob to the other. */
static void join(void) {
    orbyard_server *shared = orbyard_server_open(yard.address.text);
    orbyard_server_set_password(shared, "sesame");
    yard.ada = orbyard_server_connect(shared, "ada");
    yard.bob = orbyard_server_connect(shared, "bob");
    orbyard_server_close(shared);
    assert_null(orbyard_bot_view(yard.ada));
    await(ORBYARD_BOT_VIEW);
    assert_true(orbyard_bot_goto(yard.ada, 1.9, 3.1) && orbyard_bot_goto(yard.bob, 8, 3));
    take_turns(60);
}

TEST(the_view_shows_the_map_the_rules_and_the_others) {
    join();
    const orbyard_view *seen = orbyard_bot_view(yard.ada);
    assert_int_equal(seen->tick, 122);
    assert_int_equal(seen->match, 1);
    assert_int_equal(seen->players, 2);
    assert_string_equal(seen->mode, "sandbox");
    assert_true(seen->width == 10 && seen->height == 5 && seen->walls[14] && !seen->walls[13]);
    assert_ptr_equal(seen->walls, orbyard_bot_view(yard.bob)->walls);
    assert_near(orbyard_bot_rule(yard.ada, "walk_speed"), 6, 0.05);
    assert_true(orbyard_bot_rule(yard.ada, "gravity") == -1);

    const orbyard_thing *bob = orbyard_bot_character(yard.ada, 0);
    assert_true(seen->self->x == 1.5 && seen->self->y == 3.5 && !seen->self->hostile);
    assert_true(bob->x == 8.5 && bob->y == 3.5 && bob->hostile && bob->hp == 100);
    assert_string_equal(bob->name, "bob");
    assert_string_equal(orbyard_bot_name(yard.ada, bob->id), "bob");
    assert_int_equal(bob->flags, ORBYARD_IS_BOT);
    assert_string_equal(orbyard_bot_standing(yard.ada, 1)->name, "bob");
    assert_null(orbyard_bot_standing(yard.ada, 2));
    assert_null(orbyard_bot_character(yard.ada, 1));
    assert_null(orbyard_bot_character(yard.ada, -1));
}

TEST(a_bot_fires_dashes_talks_and_acts) {
    join();
    orbyard_bot_aim(yard.ada, 8.5, 3.5);
    orbyard_bot_fire(yard.ada, true);
    assert_string_equal(await_event(yard.bob, "fired")->detail, "blaster");
    const orbyard_thing *shot = orbyard_bot_projectile(yard.bob, 0);
    assert_true(shot->hostile && shot->owner == self_of(yard.ada)->id);
    assert_near(shot->vx, 24, 0.1);
    assert_true(await_event(yard.bob, "hit")->amount == 20);
    take_turns(30);
    assert_true(self_of(yard.ada)->charge > 0.3);

    orbyard_bot_move(yard.bob, -1, 0);
    orbyard_bot_dash(yard.bob);
    orbyard_bot_say(yard.bob, "ouch", false);
    const orbyard_event *chat = await_event(yard.ada, "chat");
    assert_string_equal(chat->detail, "ouch");
    assert_string_equal(chat->name, "bob");
    assert_near(self_of(yard.bob)->vx, -20, 0.1);
    assert_near(orbyard_bot_cooldown(yard.bob, "dash"), 1.4, 0.05);

    orbyard_bot_action(yard.bob, "follow", self_of(yard.ada)->id);
    take_turns(1);
    assert_string_equal(orbyard_bot_view(yard.bob)->action, "follow");
    orbyard_bot_stop(yard.bob);
    take_turns(1);
    assert_int_equal(orbyard_bot_view(yard.bob)->target, 0);
    orbyard_bot_action(yard.bob, "stun", self_of(yard.ada)->id);
    assert_string_equal(await_event(yard.ada, "action")->detail, "stun");
    assert_true(self_of(yard.ada)->flags & ORBYARD_STUNNED);
}

TEST(a_path_goes_round_walls_and_there_is_none_to_a_closed_cell) {
    join();
    const orbyard_path *way = orbyard_bot_path(yard.ada, 3.5, 1.5, 5.5, 1.5);
    assert_true(way->complete && way->length == 4 && way->count == 5);
    assert_memory_equal(way->cells, ((int32_t[]){3, 1, 3, 2, 4, 2, 5, 2, 5, 1}),
                        10 * sizeof(int32_t));
    assert_near(orbyard_bot_path(yard.ada, 1, 1, 2, 2)->length, M_SQRT2, 1e-9);
    assert_null(orbyard_bot_path(yard.ada, 1, 1, 8, 1));
    assert_null(orbyard_bot_path(yard.ada, 1, 1, 80, 1));
}

TEST(a_bad_value_is_refused_with_a_reason_and_changes_nothing) {
    join();
    assert_false(orbyard_bot_move(yard.ada, 1, NAN));
    assert_contains(orbyard_bot_error(yard.ada), "move: expected");
    assert_false(orbyard_bot_aim(yard.ada, INFINITY, 0));
    assert_false(orbyard_bot_goto(yard.ada, 10, 1));
    assert_contains(orbyard_bot_error(yard.ada), "off the map");
    assert_false(orbyard_bot_action(yard.ada, "hug", self_of(yard.bob)->id));
    assert_false(orbyard_bot_action(yard.ada, NULL, 1));
    assert_false(orbyard_bot_action(yard.ada, "stun", -1));
    assert_false(orbyard_bot_say(yard.ada, NULL, false));
    take_turns(5);
    assert_true(self_of(yard.ada)->x == 1.5 && self_of(yard.ada)->y == 3.5);
}

TEST(a_bot_that_cannot_join_says_why_and_is_safe_to_use) {
    orbyard_server *shared = orbyard_server_open(yard.address.text);
    orbyard_server_set_password(shared, "barley");
    yard.ada = orbyard_server_connect(shared, NULL);
    orbyard_server_close(shared);
    yard.bob = orbyard_bot_connect("127.0.0.1:x", "bob");
    await(ORBYARD_BOT_CLOSED);
    assert_false(orbyard_bot_goto(yard.ada, 1, 1));
    orbyard_bot_send(yard.bob);
    assert_contains(orbyard_bot_error(yard.ada), "password");
    assert_contains(orbyard_bot_error(yard.bob), "HOST:PORT");
    assert_int_equal(orbyard_bot_poll(yard.ada, -1), ORBYARD_BOT_CLOSED);
    assert_int_equal(orbyard_bot_socket(yard.bob), -1);
    assert_null(orbyard_bot_character(yard.ada, 0));
    assert_null(orbyard_bot_path(yard.bob, 1, 1, 2, 2));
    assert_true(orbyard_bot_cooldown(yard.ada, "fire") == -1);
}

TEST(bots_follow_a_change_of_map_in_mid_turn_and_still_share_it) {
    join();
    int32_t old_id = self_of(yard.bob)->id;
    orbyard_bot_send(yard.ada);
    commands_run(yard.server, NULL, "map crucible");
    await(ORBYARD_BOT_VIEW);
    const orbyard_view *seen = orbyard_bot_view(yard.ada);
    assert_true(seen->match == 2 && seen->width == 28 && self_of(yard.bob)->id != old_id);
    assert_ptr_equal(seen->walls, orbyard_bot_view(yard.bob)->walls);
    orbyard_bot_action(yard.ada, "follow", old_id);
    assert_string_equal(await_event(yard.ada, "refused")->detail, "no_target");
}

#define YARD_TEST(name) cmocka_unit_test_setup_teardown(name, open_yard, close_yard)

int main(void) {
    const struct CMUnitTest tests[] = {
        YARD_TEST(the_view_shows_the_map_the_rules_and_the_others),
        YARD_TEST(a_bot_fires_dashes_talks_and_acts),
        YARD_TEST(a_path_goes_round_walls_and_there_is_none_to_a_closed_cell),
        YARD_TEST(a_bad_value_is_refused_with_a_reason_and_changes_nothing),
        YARD_TEST(a_bot_that_cannot_join_says_why_and_is_safe_to_use),
        YARD_TEST(bots_follow_a_change_of_map_in_mid_turn_and_still_share_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
