/* orbyard/bot.h against a real server on loopback, in lockstep so that nothing depends on time. */
#include <math.h>
#include <orbyard/bot.h>
#include <string.h>

#include "common/net/secure_transport.h"
#include "common/os/process.h"
#include "common/udp/udp.h"
#include "server/core/commands/commands.h"
#include "server/core/tick.h"
#include "tests/support/check.h"
#include "tests/support/terrains.h"

static const char room[] = "##########\n"
                           "#...#..#.#\n"
                           "#......###\n"
                           "#........#\n"
                           "##########\n";

static struct {

    server *server;
    udp_address_text address;
    orbyard_bot *ada, *bob;
} fixture;

static const char yard[] = "##########\n"
                           "#T..c..O.#\n"
                           "#.......T#\n"
                           "#........#\n"
                           "##########\n";

static const char pitch[] = "..............................\n"
                            "..............................\n"
                            "..............................\n"
                            "..............................\n"
                            "..............................\n"
                            "..............................\n"
                            "..............................\n"
                            "..............................\n";

/* The state is the map, or NULL for the room. The pitch is for capture. */
static int open_fixture(void **state) {
    terrain *terrain = terrain_from_rows(*state ? *state : room);
    if (*state == yard)
        LIST_PUSH(terrain->map.markers,
                  (map_marker){MARKER_BASE, TEAM_B, .cells = {{2, 2}, {4, 3}}});
    server_def def = {.config = config_default()};
    mode_id mode = *state == pitch ? MODE_CAPTURE : MODE_SANDBOX;
    LIST_PUSH(def.rounds.rotation.entries,
              (rotation_entry){.map = hosted_map_create(&terrain->map), .mode = (int)mode});
    terrain_destroy(terrain);
    udp_address address;
    problem why;
    assert_true(udp_resolve("127.0.0.1", 0, &address, &why));
    transport *plain = udp_listen(&address, 2 + SPARE_PEERS, &why);
    key_pair identity = key_pair_create();
    fixture.address = udp_describe(address);
    def.net = secure_transport_listen(plain, &identity);
    const char *changes[] = {"max_players=2",      "npcs=0",         "seed=0", "lockstep=yes",
                             "lockstep_timeout=0", "password=sesame"};
    for (int i = 0; i < COUNT_OF(changes); i++)
        assert_true(config_assign(&def.config, changes[i], &why));
    fixture.server = server_create(&def);
    fixture.ada = fixture.bob = NULL;
    return 0;
}

static int close_fixture(void **state) {
    (void)state;
    orbyard_bot_close(fixture.ada);
    orbyard_bot_close(fixture.bob);
    server_destroy(fixture.server);

    return 0;
}

/* Runs the server until each bot has something to say, which must be `expected`. */
static void await(orbyard_bot_state expected) {
    orbyard_bot *waiting[] = {fixture.ada, fixture.bob};
    for (double end = process_now() + 60; waiting[0] || waiting[1];) {
        assert_true(process_now() < end);
        server_tick(fixture.server, process_now());
        for (int i = 0; i < COUNT_OF(waiting); i++) {
            orbyard_bot_state got = waiting[i] ? orbyard_bot_poll(waiting[i], 0) : expected;
            assert_true(got == expected || got == ORBYARD_BOT_WAITING);
            waiting[i] = got == expected ? NULL : waiting[i];
        }
    }
}

static void take_turns(int count) {
    while (count-- > 0) {
        orbyard_bot_send(fixture.ada);
        orbyard_bot_send(fixture.bob);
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
static void join_as(const char *adas_chassis) {
    orbyard_server *shared = orbyard_server_open(fixture.address.text);
    orbyard_server_set_password(shared, "sesame");
    assert_true(orbyard_server_set_chassis(shared, adas_chassis));
    assert_false(orbyard_server_set_chassis(shared, "tank"));
    fixture.ada = orbyard_server_connect(shared, "ada");
    assert_true(orbyard_server_set_chassis(shared, "ranger"));
    fixture.bob = orbyard_server_connect(shared, "bob");
    orbyard_server_close(shared);
    assert_null(orbyard_bot_view(fixture.ada));
    await(ORBYARD_BOT_VIEW);
    assert_true(orbyard_bot_goto(fixture.ada, 1.9, 3.1) && orbyard_bot_goto(fixture.bob, 8, 3));
    take_turns(60);
}

static void join(void) {
    join_as("ranger");
}

TEST(the_view_shows_the_map_the_rules_and_the_others) {
    join();
    const orbyard_view *view = orbyard_bot_view(fixture.ada);
    assert_int_equal(view->tick, 122);
    assert_int_equal(view->match, 1);
    assert_int_equal(view->players, 2);
    assert_string_equal(view->mode, "sandbox");
    assert_true(view->width == 10 && view->height == 5 && view->walls[14] && !view->walls[13]);
    assert_ptr_equal(view->walls, orbyard_bot_view(fixture.bob)->walls);
    assert_near(orbyard_bot_rule(fixture.ada, "walk_speed"), 6, 0.05);
    assert_true(orbyard_bot_rule(fixture.ada, "gravity") == -1);

    const orbyard_thing *bob = orbyard_bot_character(fixture.ada, 0);
    assert_true(view->self->x == 1.5 && view->self->y == 3.5 && !view->self->hostile);
    assert_true(bob->x == 8.5 && bob->y == 3.5 && bob->hostile && bob->hp == 100);
    assert_string_equal(bob->name, "bob");
    assert_string_equal(orbyard_bot_name(fixture.ada, bob->id), "bob");
    assert_int_equal(bob->flags, ORBYARD_IS_BOT);
    assert_string_equal(orbyard_bot_standing(fixture.ada, 1)->name, "bob");
    assert_null(orbyard_bot_standing(fixture.ada, 2));
    assert_null(orbyard_bot_character(fixture.ada, 1));
    assert_null(orbyard_bot_character(fixture.ada, -1));
}

TEST(a_bot_fires_dashes_talks_and_acts) {
    join();
    orbyard_bot_aim(fixture.ada, 8.5, 3.5);
    orbyard_bot_fire(fixture.ada, true);
    assert_string_equal(await_event(fixture.bob, "fired")->detail, "blaster");
    const orbyard_thing *shot = orbyard_bot_projectile(fixture.bob, 0);
    assert_true(shot->hostile && shot->owner == self_of(fixture.ada)->id);
    assert_near(shot->vx, 24, 0.1);
    assert_true(await_event(fixture.bob, "hit")->amount ==
                orbyard_bot_rule(fixture.bob, "blaster_damage"));
    take_turns(30);
    assert_true(self_of(fixture.ada)->charge > 0.3);

    orbyard_bot_move(fixture.bob, -1, 0);
    orbyard_bot_dash(fixture.bob);
    orbyard_bot_say(fixture.bob, "ouch", false);
    const orbyard_event *chat = await_event(fixture.ada, "chat");
    assert_string_equal(chat->detail, "ouch");
    assert_string_equal(chat->name, "bob");
    assert_near(self_of(fixture.bob)->vx, -20, 0.1);
    assert_near(orbyard_bot_cooldown(fixture.bob, "dash"), 1.4, 0.05);

    assert_true(orbyard_bot_ping(fixture.ada, 4.5, 2.5, 0));
    assert_true(await_event(fixture.ada, "ping")->x == 4.5);
    assert_true(orbyard_bot_emote(fixture.bob, "gg"));
    assert_string_equal(await_event(fixture.ada, "emote")->detail, "gg");
    assert_true(orbyard_bot_may(fixture.bob, "follow") && !orbyard_bot_may(fixture.bob, "fly"));

    orbyard_bot_action(fixture.bob, "follow", self_of(fixture.ada)->id);
    take_turns(1);
    assert_string_equal(orbyard_bot_view(fixture.bob)->action, "follow");
    orbyard_bot_stop(fixture.bob);
    take_turns(1);
    assert_int_equal(orbyard_bot_view(fixture.bob)->target, 0);
    orbyard_bot_action(fixture.bob, "stun", self_of(fixture.ada)->id);
    assert_string_equal(await_event(fixture.ada, "action")->detail, "stun");
    assert_true(self_of(fixture.ada)->flags & ORBYARD_STUNNED);
}

TEST(a_path_goes_round_walls_and_there_is_none_to_a_closed_cell) {
    join();
    const orbyard_path *path = orbyard_bot_path(fixture.ada, 3.5, 1.5, 5.5, 1.5);
    assert_true(path->complete && path->length == 4 && path->count == 5);
    assert_memory_equal(path->cells, ((int32_t[]){3, 1, 3, 2, 4, 2, 5, 2, 5, 1}),
                        10 * sizeof(int32_t));
    assert_near(orbyard_bot_path(fixture.ada, 1, 1, 2, 2)->length, M_SQRT2, 1e-9);
    assert_null(orbyard_bot_path(fixture.ada, 1, 1, 8, 1));
    assert_null(orbyard_bot_path(fixture.ada, 1, 1, 80, 1));
}

TEST(a_bad_value_is_refused_with_a_reason_and_changes_nothing) {
    join();
    assert_false(orbyard_bot_move(fixture.ada, 1, NAN));
    assert_contains(orbyard_bot_error(fixture.ada), "move: expected");
    assert_false(orbyard_bot_aim(fixture.ada, INFINITY, 0));
    assert_false(orbyard_bot_goto(fixture.ada, 10, 1));
    assert_contains(orbyard_bot_error(fixture.ada), "off the map");
    assert_false(orbyard_bot_action(fixture.ada, "hug", self_of(fixture.bob)->id));
    assert_false(orbyard_bot_action(fixture.ada, NULL, 1));
    assert_false(orbyard_bot_action(fixture.ada, "stun", -1));
    assert_false(orbyard_bot_choose_chassis(fixture.ada, NULL));
    assert_false(orbyard_bot_say(fixture.ada, NULL, false));
    assert_false(orbyard_bot_ping(fixture.ada, 10, 1, 0));
    assert_false(orbyard_bot_emote(fixture.ada, "enemy"));
    assert_false(orbyard_bot_configure(fixture.ada, (const char *[]){"bots=3", NULL}));
    take_turns(5);
    assert_true(self_of(fixture.ada)->x == 1.5 && self_of(fixture.ada)->y == 3.5);
}

TEST(a_bot_that_cannot_join_says_why_and_is_safe_to_use) {
    orbyard_server *shared = orbyard_server_open(fixture.address.text);
    orbyard_server_set_password(shared, "barley");
    fixture.ada = orbyard_server_connect(shared, NULL);
    orbyard_server_close(shared);
    fixture.bob = orbyard_bot_connect("127.0.0.1:x", "bob");
    await(ORBYARD_BOT_CLOSED);
    assert_false(orbyard_bot_goto(fixture.ada, 1, 1));
    orbyard_bot_send(fixture.bob);
    assert_contains(orbyard_bot_error(fixture.ada), "password");
    assert_contains(orbyard_bot_error(fixture.bob), "HOST:PORT");
    assert_int_equal(orbyard_bot_poll(fixture.ada, -1), ORBYARD_BOT_CLOSED);
    assert_int_equal(orbyard_bot_socket(fixture.bob), -1);
    assert_null(orbyard_bot_character(fixture.ada, 0));
    assert_null(orbyard_bot_path(fixture.bob, 1, 1, 2, 2));
    assert_true(orbyard_bot_cooldown(fixture.ada, "fire") == -1);
}

TEST(a_changed_tile_is_in_the_walls_and_counts_as_a_match) {
    join();
    assert_false(orbyard_bot_view(fixture.ada)->walls[13]);
    rounds_change_world(fixture.server->rounds,
                        &(world_change){CHANGE_CELL, .cell = {3, 1, CELL_CRATE, TILE_NONE}});
    orbyard_bot_send(fixture.ada);
    orbyard_bot_send(fixture.bob);
    await(ORBYARD_BOT_VIEW);
    const orbyard_view *view = orbyard_bot_view(fixture.ada);
    assert_true(view->match == 2 && view->walls[13] == 1);
}

TEST(bots_follow_a_change_of_map_in_mid_turn_and_still_share_it) {
    join();
    int32_t old_id = self_of(fixture.bob)->id;
    orbyard_bot_send(fixture.ada);
    commands_run(fixture.server, NULL, "map crucible");
    await(ORBYARD_BOT_VIEW);
    const orbyard_view *view = orbyard_bot_view(fixture.ada);
    assert_true(view->match == 2 && view->width == 28 && self_of(fixture.bob)->id != old_id);
    assert_ptr_equal(view->walls, orbyard_bot_view(fixture.bob)->walls);
    orbyard_bot_action(fixture.ada, "follow", old_id);
    assert_string_equal(await_event(fixture.ada, "refused")->detail, "no_target");
}

TEST(a_sapper_shells_a_crate_as_its_figures_say) {
    join_as("sapper");
    orbyard_bot *ada = fixture.ada;
    const orbyard_teleporters *pair = orbyard_bot_teleporters(ada, 0);
    const orbyard_marker *base = orbyard_bot_marker(ada, 0);
    assert_true(pair->x[0] == 1 && pair->y[0] == 1 && pair->x[1] == 8 && pair->y[1] == 2);
    assert_true(base->x == 2 && base->y == 2 && base->width == 3 && base->height == 2);
    assert_string_equal(base->team, "b");
    assert_true(!orbyard_bot_teleporters(ada, 1) && !orbyard_bot_marker(ada, 1));
    assert_null(orbyard_bot_chassis(ada, CHASSIS_COUNT));
    assert_string_equal(orbyard_bot_cell(ada, 7, 1), "pit");
    assert_true(orbyard_bot_view(ada)->walls[14] && orbyard_bot_view(ada)->walls[17]);
    const orbyard_chassis *sapper = orbyard_bot_chassis(ada, CHASSIS_SAPPER);
    assert_string_equal(orbyard_bot_character(fixture.bob, 0)->chassis, sapper->name);
    assert_string_equal(orbyard_bot_standing(fixture.bob, 0)->chassis, sapper->name);
    assert_true(self_of(ada)->hp == sapper->max_hp && self_of(ada)->max_hp == sapper->max_hp);
    double radius = sapper->plain->radius;

    orbyard_bot_aim(ada, 4.5, 1.5);
    orbyard_bot_autofire(ada, true);
    await_event(ada, "fired");
    orbyard_thing shell = *orbyard_bot_projectile(fixture.bob, 0);
    int32_t tick = orbyard_bot_view(ada)->tick;
    assert_near(hypot(shell.end_x - 4.5, shell.end_y - 1.5), 0, 0.2);
    const orbyard_event *blast = await_event(ada, "blast");
    assert_string_equal(blast->detail, "shell");
    assert_true(blast->amount == radius && blast->tick == tick + lround(shell.time_left * TICK_HZ));
    assert_string_equal(orbyard_bot_cell(ada, 4, 1), "crate_broken");
    assert_false(orbyard_bot_view(ada)->walls[14]);
    await_event(ada, "fired");
    orbyard_bot_charge(ada, true);
    take_turns(60);
    assert_true(self_of(ada)->charge > 0 && !orbyard_bot_projectile(ada, 0));

    assert_true(orbyard_bot_choose_chassis(ada, "lancer"));
    await_event(ada, "spawn");
    assert_string_equal(orbyard_bot_view(ada)->next_chassis, "lancer");
    assert_string_equal(self_of(ada)->chassis, "lancer");
}

static const orbyard_piece *find_objective(orbyard_bot *bot, const char *kind, bool hostile) {
    const orbyard_piece *each;
    for (int i = 0; (each = orbyard_bot_objective(bot, i)); i++)
        if (strcmp(each->kind, kind) == 0 && each->hostile == hostile)
            return each;
    fail_msg("no %s", kind);
    abort();
}

static void walk_until(const orbyard_piece *place, const char *change) {
    assert_true(orbyard_bot_goto(fixture.ada, place->x, place->y));
    const orbyard_event *event = await_event(fixture.ada, "objective");
    assert_string_equal(event->detail, change);
    assert_string_equal(event->team, self_of(fixture.ada)->team);
}

TEST(a_bot_takes_a_core_throws_it_and_brings_it_home) {
    join();
    orbyard_bot *ada = fixture.ada;
    while (strcmp(orbyard_bot_view(ada)->phase, "playing") != 0)
        take_turns(1);
    take_turns(1);
    assert_string_equal(orbyard_bot_hazard(ada, 1)->look, "base");
    assert_true(!orbyard_bot_hazard(ada, 2) && !orbyard_bot_objective(ada, 4));
    assert_true(!orbyard_bot_counter(ada, 0) && !orbyard_bot_sign(ada, 0));
    assert_contains(find_objective(ada, "item", true)->label, " core");
    assert_true(orbyard_bot_view(ada)->score_limit >= 3);

    walk_until(find_objective(ada, "item", true), "taken");
    assert_true(self_of(ada)->flags & ORBYARD_CARRYING);
    assert_int_equal(find_objective(ada, "item", true)->carrier, self_of(ada)->id);
    assert_string_equal(orbyard_bot_notice(ada, 0)->look, "taken");

    const orbyard_piece *stand = find_objective(ada, "goal", false);
    orbyard_bot_stop(ada);
    orbyard_bot_aim(ada, (self_of(ada)->x * 2 + stand->x) / 3, self_of(ada)->y);
    orbyard_bot_throw(ada);
    assert_string_equal(await_event(ada, "objective")->detail, "thrown");
    take_turns(45);
    const orbyard_piece *core = find_objective(ada, "item", true);
    assert_true(core->away && !core->carrier && core->seconds > 0);

    walk_until(core, "taken");
    walk_until(find_objective(ada, "goal", false), "scored");
    assert_int_equal(orbyard_bot_team_score(ada, self_of(ada)->team), 1);
}

#define FIXTURE_TEST(name) cmocka_unit_test_setup_teardown(name, open_fixture, close_fixture)

int main(void) {
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(the_view_shows_the_map_the_rules_and_the_others),
        FIXTURE_TEST(a_bot_fires_dashes_talks_and_acts),
        cmocka_unit_test_prestate_setup_teardown(a_sapper_shells_a_crate_as_its_figures_say,
                                                 open_fixture, close_fixture, (void *)yard),
        cmocka_unit_test_prestate_setup_teardown(a_bot_takes_a_core_throws_it_and_brings_it_home,
                                                 open_fixture, close_fixture, (void *)pitch),
        FIXTURE_TEST(a_path_goes_round_walls_and_there_is_none_to_a_closed_cell),
        FIXTURE_TEST(a_bad_value_is_refused_with_a_reason_and_changes_nothing),
        FIXTURE_TEST(a_bot_that_cannot_join_says_why_and_is_safe_to_use),
        FIXTURE_TEST(a_changed_tile_is_in_the_walls_and_counts_as_a_match),
        FIXTURE_TEST(bots_follow_a_change_of_map_in_mid_turn_and_still_share_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
