/* A script on a server, as its clients, its delayed spectators and its host meet it. */
#include "tests/support/arena.h"
#include "tests/support/scratch.h"
#include "tests/support/sim_match.h"

static world *the_world(void) {
    return rounds_world(sim.server->rounds);
}

static int set_up(void **state) {
    return scratch_enter(state) || sim_set_up(&(void *){NULL});
}

static int tear_down(void **state) {
    return sim_tear_down(&(void *){NULL}) || scratch_leave(state);
}

static void host(const char *script) {
    scratch_write("game.lua", script);
    sim_set("mode=game.lua");
    sim_set("map=commons");
    sim_set("warmup_time=0");
    sim_set("admin_password=sesame");
    problem why;
    if (!rotation_load(&sim.def.rounds.rotation, &sim.def.config, &why))
        fail_msg("%s", why.text);
    sim_host();
}

TEST(a_client_predicts_with_its_own_rules_and_without_what_it_is_forbidden) {
    host("function mode.on_join(p) p.rules.walk_speed = 12 p.rules.health = 300 p:forbid('dash', "
         "'guns') end");
    sim.link.conditions.round_trip = 0.1;
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_place(ada, (cell){8, 9});
    sim_place(bob, (cell){8, 10});
    for (int i = 0; i < 12; i++) {
        net_client_steer(ada->client, &(input){.move = {i % 2 ? -MOVE_FULL : MOVE_FULL, 0},
                                               .buttons = BUTTON_DASH | BUTTON_AUTOFIRE});
        SIM_FOR(0.25) assert_false(ada->scene.own->state.status & STATUS_DASHING);
        assert_true(int_abs(ada->scene.own->state.pose.velocity.x) > FIXED(11.0 / TICK_HZ));
    }
    assert_int_equal(ada->status->corrections, 0);
    assert_int_equal(sim_count(ada, EVENT_FIRED, 0), 0);
    assert_int_equal(entity_full_health(&ada->scene.own->state, ada->scene.rules), 300);
    assert_int_equal(
        entity_full_health(&scene_find(&bob->scene, sim_id(ada))->state, bob->scene.rules), 300);
}

TEST(clients_follow_rules_that_keep_changing_and_the_host_undoes_none) {
    host("function mode.on_tick() game.rules.dash_cooldown = math.min(1 + game.time, 4) end");
    sim_client *ada = sim_join("ada");
    sim_run(5);
    sim_command("set walk_speed 3");
    sim_run(0.5);
    assert_int_equal(ada->scene.rules->dash_cooldown, 4 * TICK_HZ);
    assert_int_equal(ada->scene.rules->walk_speed, sim_rules()->walk_speed);
}

TEST(commands_reach_the_script_and_the_delayed_match_agrees) {
    sim_set("spectator_delay=1");
    host("function mode.commands.gift(p, text) p.score = p.score + tonumber(text) "
         "game.add('sign', game.random_place(), {name = text}) game.say('Now ' .. p.score, p) end");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    assert_string_equal(sim_say(ada, "/gift 3"), "Now 3");
    assert_string_not_equal(sim_last_heard(bob), "Now 3");
    assert_contains(sim_say(bob, "/help"), "/gift");
    int32_t tick = the_world()->tick;
    uint64_t hash = world_hash(the_world());
    const delayed_match *delayed = sim.server->rounds->delayed;
    SIM_UNTIL(delayed->match->world->tick == tick);
    world *late = delayed->match->world;
    assert_int_equal(world_player(late, 0)->character.score, 3);
    assert_int_equal(world_hash(late), hash);
}

TEST(a_delayed_match_that_strays_waits_for_the_next_round) {
    sim_set("spectator_delay=0.5");
    host("-- It has no hooks.");
    sim_join("ada");
    sim_run(1);
    delayed_match *delayed = sim.server->rounds->delayed;
    world_add(delayed->match->world, KIND_PICKUP, arena_at(8, 9));
    sim_leave(sim_join("bob"));
    sim_run(1);
    assert_int_equal(delayed->match->world->match.phase, PHASE_RESULTS);
    sim_command("map");
    sim_run(1);
    assert_int_equal(delayed->match->world->match.phase, PHASE_PLAYING);
}

TEST(a_mistake_in_play_ends_the_round_and_only_administrators_see_where) {
    host("mode.rules.results_time = 3\nfunction mode.commands.oops(p) p.helth = 1 end");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_say(ada, "/login sesame");
    assert_contains(sim_say(bob, "/oops"), "has failed");
    assert_contains(sim_last_heard(ada), "game.lua:2: a thing has no 'helth'");
    assert_int_equal(bob->scene.head.match.outcome.kind, OUTCOME_ENDED);
    SIM_UNTIL(bob->scene.head.match.phase == PHASE_PLAYING);
}

TEST(an_administrator_sets_a_scripts_settings_but_names_no_file) {
    host("mode.settings.laps = {default = 2, max = 9} function mode.commands.laps() "
         "game.say(settings.laps) end");
    sim_client *ada = sim_join("ada");
    sim_say(ada, "/login sesame");
    assert_contains(sim_say(ada, "/set laps 10"), "from 0 to 9");
    assert_contains(sim_say(ada, "/set game.laps 5"), "next round");
    assert_string_equal(sim_say(ada, "/laps"), "2");
    sim_say(ada, "/map");
    assert_string_equal(sim_say(ada, "/laps"), "5");
    assert_contains(sim_say(ada, "/mode game.lua"), "only the console");
    assert_contains(sim_say(ada, "/set mode game.lua"), "only the console");
    assert_contains(sim_say(ada, "/map commons:game.lua"), "only the console");
}

TEST(help_lists_only_the_commands_of_a_script_that_can_be_reached) {
    host("function mode.commands.status() end function mode.commands.cheer() end");
    sim_client *ada = sim_join("ada");
    sim_say(ada, "/help");
    int listed = 0;
    for (int i = 0; i < ada->chat.count; i++)
        listed += strstr(ada->chat.items[i].text, "a command of") != NULL;
    assert_int_equal(listed, 1);
    assert_contains(sim_last_heard(ada), "/cheer");
}

int main(void) {
#define SCRIPT_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        SCRIPT_TEST(a_client_predicts_with_its_own_rules_and_without_what_it_is_forbidden),
        SCRIPT_TEST(clients_follow_rules_that_keep_changing_and_the_host_undoes_none),
        SCRIPT_TEST(commands_reach_the_script_and_the_delayed_match_agrees),
        SCRIPT_TEST(a_delayed_match_that_strays_waits_for_the_next_round),
        SCRIPT_TEST(a_mistake_in_play_ends_the_round_and_only_administrators_see_where),
        SCRIPT_TEST(an_administrator_sets_a_scripts_settings_but_names_no_file),
        SCRIPT_TEST(help_lists_only_the_commands_of_a_script_that_can_be_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
