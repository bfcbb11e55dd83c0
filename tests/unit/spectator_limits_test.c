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

static bool is_next_round_late(const char *command) {
    sim_command(command);
    sim_run(1);
    return sim.server->rounds->delayed != NULL;
}

TEST(by_default_spectators_are_late_only_where_they_could_help_one_person_against_another) {
    sim_host();
    sim_join_as((net_client_def){.name = "bot", .bot = true});
    sim_join("ada");
    assert_false(is_next_round_late("mode deathmatch"));
    sim_client *bob = sim_join("bob");
    assert_true(is_next_round_late("mode teams"));
    assert_false(is_next_round_late("mode waves"));
    assert_false(is_next_round_late("mode sandbox"));
    assert_true(is_next_round_late("mode deathmatch"));
    sim_leave(bob);
    sim_run(1);
    assert_false(is_next_round_late("mode deathmatch"));
}

TEST(the_delay_begins_when_a_rival_comes_in_the_middle_of_a_round) {
    static uint64_t hashes[30 * TICK_HZ];
    sim_set("mode=deathmatch");
    sim_set("bots=3");
    sim_host();
    sim_join("ada")->brain = brain_create(BRAIN_HUNTER, SKILL_HARD, 1);
    sim_client *spectator = watch();
    sim_command("tile wall 9 9");
    sim_run(3);
    assert_near(spectator->status->spectator_delay, 0, 0);
    sim_join("bob");
    const rounds *rounds = sim.server->rounds;
    const session *eye = sim.server->sessions->by_peer[1];
    int compared = 0;
    SIM_FOR(USUAL_SPECTATOR_DELAY + 3) {
        const world *world = rounds_world(rounds),
                    *late = sessions_match_for(sim.server->sessions, eye)->world;
        if (sim.steps % (SIM_STEP_HZ / TICK_HZ) != 0 || world->tick % 2 == 0)
            continue;
        hashes[world->tick] = world_hash(world);
        if (late->match.players > 0 && hashes[late->tick]) {
            assert_int_equal(world->tick - late->tick, USUAL_SPECTATOR_DELAY * TICK_HZ);
            assert_int_equal(world_hash(late), hashes[late->tick]);
            compared++;
        }
    }
    assert_true(compared > TICK_HZ);
    assert_near(spectator->status->spectator_delay, 15, 0);
    assert_int_equal(spectator->scene.head.match.players, 5);
    assert_int_equal(spectator->status->snapshot_errors, 0);
}

TEST(a_late_spectator_sees_a_round_out_though_the_next_needs_no_delay) {
    sim_set("mode=deathmatch");
    sim_host();
    sim_join("ada");
    sim_join("bob");
    watch();
    sim_run(USUAL_SPECTATOR_DELAY + 1);
    sim_command("mode waves");
    sim_run(USUAL_SPECTATOR_DELAY - 1);
    assert_string_equal(rounds_match_for(sim.server->rounds, true)->world->mode_info.name,
                        "deathmatch");
    sim_run(2);
    assert_string_equal(rounds_match_for(sim.server->rounds, true)->world->mode_info.name, "waves");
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
    sim_run(3);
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
        SIM_TEST(
            by_default_spectators_are_late_only_where_they_could_help_one_person_against_another),
        SIM_TEST(the_delay_begins_when_a_rival_comes_in_the_middle_of_a_round),
        SIM_TEST(a_late_spectator_sees_a_round_out_though_the_next_needs_no_delay),
        SIM_TEST(the_delayed_match_is_the_real_one_whatever_happens_to_it),
        SIM_TEST(a_player_who_watches_for_a_while_sees_the_past_and_gets_its_score_back),
        SIM_TEST(a_spectator_cannot_take_a_place_that_is_taken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
