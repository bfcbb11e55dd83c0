/* What a host can do so that watching is no way to cheat. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

enum { DELAY = 3 * TICK_HZ };

static sim_client *watch(void) {
    return sim_join_as((net_client_def){.name = "eye", .spectator = true});
}

static void ask_to(bool watch_now) {
    sessions_change_role(sim.server->sessions, sim.server->sessions->by_peer[0], watch_now);
    sim_run(0.5);
}

TEST(spectators_can_be_forbidden) {
    sim_set("max_spectators=0");
    sim_host();
    sim_client *ada = sim_join("ada"),
               *spectator = sim_arrive((net_client_def){.name = "eye", .spectator = true});
    ask_to(true);
    assert_contains(spectator->status->reason.text, "no place for a spectator");
    assert_contains(ada->chat.items[0].text, "allows no spectators");
    assert_int_equal(sim.server->rounds->players, 1);
}

static float delay_of_next_round(const sim_client *watcher, const char *command) {
    sim_command(command);
    sim_run(USUAL_SPECTATOR_DELAY + 1);
    return watcher->status->spectator_delay;
}

TEST(by_default_spectators_are_late_only_where_they_could_help_a_person_win) {
    sim_host();
    sim_join_as((net_client_def){.name = "bot", .bot = true});
    sim_client *eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    sim_join_as((net_client_def){.name = "ear", .spectator = true});
    assert_near(delay_of_next_round(eye, "mode deathmatch"), 0, 0);
    sim_client *ada = sim_join("ada");
    assert_near(delay_of_next_round(eye, "mode teams"), 15, 0);
    assert_near(delay_of_next_round(eye, "mode waves"), 0, 0);
    assert_near(delay_of_next_round(eye, "mode sandbox"), 0, 0);
    assert_near(delay_of_next_round(eye, "mode deathmatch"), 15, 0);
    sim_leave(ada);
    sim_run(1);
    assert_near(delay_of_next_round(eye, "mode deathmatch"), 0, 0);
}

TEST(the_delayed_match_is_the_real_one_whatever_happens_to_it) {
    static const char *const commands[] = {"spawn bot 4 4",    "tile wall 9 9",   "set health 30",
                                           "teleport ada 2 2", "spawn dart 20 9", "set bots 1",
                                           "spawn rapid 3 3",  "mode teams",      "pause",
                                           "resume",           "kick ada",        "map",
                                           "set fill 5"};
    static uint64_t hashes[60 * TICK_HZ];
    sim_set("spectator_delay=3");
    sim_set("mode=deathmatch");
    sim_set("bots=3");
    sim_set("time_limit=6");
    sim_set("results_time=1");
    sim_host();
    sim_join("ada")->brain = brain_create(BRAIN_HUNTER, SKILL_HARD, 1);
    sim_client *spectator = watch();
    int compared = 0, given = 0;
    SIM_FOR(45) {
        const world *world = rounds_world(sim.server->rounds),
                    *late = sim.server->rounds->delayed->match->world;
        if (sim.steps % (SIM_STEP_HZ / TICK_HZ) != 0 || sim.server->pause.paused)
            continue;
        if (world->tick % 2 &&
            world->tick !=
                sim.server->rounds->match->began) /* On the others, the bots have just thought. */
            hashes[world->tick] = world_hash(world);
        if (hashes[late->tick]) {
            assert_int_equal(world_hash(late), hashes[late->tick]);
            assert_between(world->tick - late->tick, DELAY, DELAY + 4);
            compared++;
        }
        if (sim.steps % (2 * SIM_STEP_HZ) == 0 && given < COUNT_OF(commands))
            sim_command(commands[given++]);
        if (sim.server->pause.paused) {
            sim_run(1);
            sim_command(commands[given++]);
        }
    }
    assert_true(compared > 15 * TICK_HZ && given == COUNT_OF(commands));
    assert_int_equal(spectator->status->stage, NET_CLIENT_PLAYING);
    assert_between(rounds_world(sim.server->rounds)->tick -
                       sim.server->sessions->by_peer[1]->viewer->sent_tick,
                   DELAY, DELAY + 6);
}

TEST(a_player_who_watches_for_a_while_sees_the_past_and_gets_its_score_back) {
    sim_set("spectator_delay=3");
    sim_host();
    sim_client *ada = sim_join("ada");
    sim_character(ada)->character.score = 7;
    ask_to(true);
    const world *world = rounds_world(sim.server->rounds);
    assert_true(world->match.players == 0 && sim.server->rounds->spectators == 1);
    assert_true(sim.server->sessions->by_peer[0]->viewer->sent_tick <= world->tick - DELAY);
    ask_to(false);
    assert_int_equal(sim_character(ada)->character.score, 7);
    ask_to(true);
    assert_contains(ada->chat.items[0].text, "Wait a few seconds");
}

TEST(a_spectator_cannot_take_a_place_that_is_taken) {
    sim_set("max_players=1");
    sim_host();
    sim_client *spectator = watch();
    sim_join("ada");
    ask_to(false);
    assert_contains(spectator->chat.items[0].text, "Every place for a player");
    assert_int_equal(rounds_world(sim.server->rounds)->match.players, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(spectators_can_be_forbidden),
        SIM_TEST(by_default_spectators_are_late_only_where_they_could_help_a_person_win),
        SIM_TEST(the_delayed_match_is_the_real_one_whatever_happens_to_it),
        SIM_TEST(a_player_who_watches_for_a_while_sees_the_past_and_gets_its_score_back),
        SIM_TEST(a_spectator_cannot_take_a_place_that_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
