/* Maps load on another thread while the match goes on, and are held once. */
#include "common/base/text.h"
#include "common/os/process.h"
#include "server/core/commands/commands.h"
#include "server/core/reload.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/sim_match.h"

static problem why;
static sim_client *ada;

static int set_up(void **state) {
    return scratch_enter(state) || sim_set_up(state);
}

static int tear_down(void **state) {
    return sim_tear_down(state) || scratch_leave(state);
}

static void write_map(const char *name, const char *cells) {
    scratch_write(file_path_of("%s.csv", name).text, cells);
}

static void load(const char *settings) {
    static const config_sources sources = {.file = "server.ini"};
    write_map("one", "_,_,_,_\n_,_,_,_\n");
    write_map("two", "_,_,_\n_,_,_\n");
    write_map("three", "_,_\n_,_\n");
    scratch_write("server.ini", settings);
    sim.def.sources = &sources;
    sim.def.host_token = "token";
    assert_true(config_load(&sources, &sim.def.config, &why) &&
                rotation_load(&sim.def.rounds.rotation, &sim.def.config, &why) &&
                recording_open(&sim.def.rounds.recording, &sim.def.config, &why));
}

/* Ada is an administrator. */
static void host(const char *settings) {
    load(settings);
    sim_host();
    sim.server->waits_for_maps = false;
    ada = sim_join_as((net_client_def){.name = "ada", .host_token = "token"});
}

static void command_as(const sim_client *client, const char *line) {
    commands_run(sim.server, sim.server->sessions->by_peer[client - sim.clients], line);
}

static int width(void) {
    return world_map(rounds_world(sim.server->rounds))->width;
}

static const hosted_map *map_of_round(int entry) {
    return sim.server->rounds->rotation.entries.items[entry].map;
}

/* Plays on until nothing is being loaded, and everyone has heard of that. */
static void settle(void) {
    for (double deadline = process_now() + 60; reload_is_pending(sim.server); sim_step()) {
        assert_true(process_now() < deadline);
        map_loader_wait(sim.server->map_loader, 0.001);
    }
    sim_run(1);
}

TEST(a_rotation_holds_each_map_once_however_it_is_named) {
    host("map = one.csv\nrotation = one.csv:teams, two.csv, ./one.csv, two.csv\n");
    const hosted_map *one = map_of_round(0), *two = map_of_round(2);
    assert_true(map_of_round(1) == one && map_of_round(3) == one && map_of_round(4) == two);
    assert_true(one != two);
    write_map("two", "_,_,_\n_,-,_\n");
    sim_command("reload");
    settle();
    assert_true(map_of_round(0) == one && map_of_round(2) != two);
    assert_ptr_equal(map_of_round(4), map_of_round(2));
}

TEST(the_match_goes_on_until_the_map_is_ready_and_later_commands_keep_their_order) {
    host("map = one.csv\nrecord = all.replay\n");
    const char *const lines[] = {"map two.csv",   "say first",  "set health 30",
                                 "map three.csv", "say second", "set health 40"};
    ada->chat.count = 0;
    for (int i = 0; i < COUNT_OF(lines); i++)
        command_as(ada, lines[i]);
    assert_true(width() == 4 && sim_rules()->health == 100);
    settle();
    assert_true(width() == 2 && sim_rules()->health == 40);
    char heard[512] = "";
    for (int i = 0; i < ada->chat.count; i++)
        text_append(heard, sizeof heard, "%s; ", ada->chat.items[i].text);
    assert_string_equal(heard, "playing deathmatch on two; first; health = 30; "
                               "playing deathmatch on three; second; health = 40; ");
}

TEST(a_failure_reaches_whoever_asked_and_changes_nothing) {
    host("map = one.csv\n");
    int32_t began = sim.server->rounds->match->began;
    write_map("two", "_,oops\n");
    command_as(ada, "map two.csv");
    settle();
    assert_contains(sim_last_heard(ada), "error: two.csv: row 1, column 2: 'oops' is not a cell");
    scratch_write("server.ini", "map = two.csv\nhealth = 30\n");
    command_as(ada, "reload");
    settle();
    assert_contains(sim_last_heard(ada), "error: the old settings stay: ");
    assert_true(sim.server->rounds->match->began == began && sim_rules()->health == 100);
}

TEST(the_commands_of_one_who_has_gone_are_dropped) {
    host("rotation = one.csv, two.csv\n");
    const sim_client *bob = sim_join("bob");
    sim.server->sessions->by_peer[1]->administers = true;
    sim_command("map three.csv");
    sim_command("kick bob");
    command_as(bob, "shutdown");
    settle();
    assert_true(width() == 2 && !server_is_done(sim.server));
}

TEST(a_players_own_commands_do_not_wait) {
    host("rotation = one.csv, two.csv\n");
    const sim_client *bob = sim_join("bob");
    sim_command("reload");
    command_as(bob, "vote two");
    assert_int_equal(votes_tally(&sim.server->votes).entries[1], 1);
}

TEST(only_so_many_commands_wait) {
    host("map = one.csv\n");
    sim_command("map two.csv");
    for (int i = 0; i < WAITING_COMMANDS_MAX; i++)
        sim_command("set name");
    command_as(ada, "shutdown");
    assert_int_equal(sim.server->commands.waiting.count, WAITING_COMMANDS_MAX);
}

TEST(an_edit_is_played_even_if_it_is_saved_while_the_last_one_loads) {
    host("map = one.csv\nwatch_maps = yes\n");
    write_map("one", "_,_,_\n");
    sim.server_stalled = true;
    while (!reload_is_pending(sim.server)) {
        sim.server->sessions->clock.now += 0.3;
        reload_watch_maps(sim.server);
    }
    sim.server->next_map_look = 0;
    assert_true(map_loader_wait(sim.server->map_loader, 60));
    write_map("one", "_,_,_,_,_\n");
    sim.server_stalled = false;
    settle();
    settle();
    assert_int_equal(width(), 5);
}

TEST(a_run_that_is_not_paced_by_the_clock_waits_for_its_map) {
    load("map = one.csv\nunpaced = yes\n");
    sim.def.net = sim_listen(&sim.link);
    sim.server = server_create(&sim.def);
    sim_command("map two.csv");
    assert_int_equal(width(), 3);
}

#define LOADING_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        LOADING_TEST(a_rotation_holds_each_map_once_however_it_is_named),
        LOADING_TEST(the_match_goes_on_until_the_map_is_ready_and_later_commands_keep_their_order),
        LOADING_TEST(a_failure_reaches_whoever_asked_and_changes_nothing),
        LOADING_TEST(the_commands_of_one_who_has_gone_are_dropped),
        LOADING_TEST(a_players_own_commands_do_not_wait),
        LOADING_TEST(only_so_many_commands_wait),
        LOADING_TEST(an_edit_is_played_even_if_it_is_saved_while_the_last_one_loads),
        LOADING_TEST(a_run_that_is_not_paced_by_the_clock_waits_for_its_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
