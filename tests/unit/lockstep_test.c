/* --lockstep, over a simulated link. */
#include <string.h>

#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static int32_t tick(void) {
    return rounds_world(sim.server->rounds)->tick;
}

static void host(int places) {
    sim.def.config.lockstep = true;
    sim.def.config.lockstep_timeout = 5;
    sim.def.config.max_players = places;
    sim_host();
}

static sim_client *arrive(const char *name) {
    sim_client *client = sim_arrive((net_client_def){.name = name, .bot = true});
    client->brain = brain_create(BRAIN_HUNTER, SKILL_HARD, (uint64_t)name[0]);
    return client;
}

/* Steps, and lets every bot answer but `silent`. */
static bool play_step(const sim_client *silent) {
    sim_step();
    for (sim_client *each = sim.clients; each < sim.clients + sim.client_count; each++)
        if (each->client && each != silent)
            net_client_answer(each->client);
    return true;
}

static void play_for(double seconds, const sim_client *silent) {
    for (double end = sim.link.now + seconds; sim.link.now < end;)
        play_step(silent);
}

static void play_until(int32_t last_tick) {
    while (tick() < last_tick && play_step(NULL))
        assert_true(sim.link.now < 600);
}

TEST(the_match_waits_for_every_place_and_then_for_every_answer) {
    host(2);
    sim_client *ada = arrive("ada");
    play_for(40, NULL);
    assert_int_equal(tick(), 1);
    assert_int_equal(ada->status->stage, NET_CLIENT_LOADING);

    sim_client *bob = arrive("bob");
    play_for(4, bob);
    assert_int_equal(tick(), 2);
    assert_int_equal(net_client_view(ada->client)->lag, 1);
    net_client_answer(bob->client);
    net_client_answer(bob->client);
    play_for(1, bob);
    assert_int_equal(tick(), 4);
    assert_int_equal(bob->status->snapshots, 2);
}

TEST(an_answer_takes_effect_on_the_very_next_tick) {
    host(1);
    sim_client *ada = sim_arrive((net_client_def){.name = "ada", .bot = true});
    play_until(20);
    sim_run(1);
    net_client_steer(ada->client, &(input){.buttons = BUTTON_DASH, .move = {MOVE_FULL, 0}});
    net_client_answer(ada->client);
    sim_run(1);
    const event *last = &ada->events.items[ada->events.count - 1];
    assert_int_equal(last->type, EVENT_DASH);
    assert_int_equal(last->tick, 21);
}

static uint64_t hash_of_match(uint64_t seed, sim_conditions conditions,
                              const char *const names[3]) {
    sim_tear_down(NULL);
    sim_set_up(NULL);
    sim.link.conditions = conditions;
    sim.def.config.mode = MODE_TEAMS;
    sim.def.config.seed = (int)seed;
    sim.def.config.bots = 2;
    sim_set("warmup_time=0");
    sim_set("time_limit=7");
    sim_set("results_time=1");
    sim_add_hosted_map(sim_open_floor(14, 12));
    sim_add_hosted_map(sim_open_floor(9, 15));
    host(3);
    for (int i = 0; i < 3; i++) {
        arrive(names[i]);
        play_for(conditions.round_trip * 10, NULL);
    }
    play_until(12 * TICK_HZ);
    assert_int_equal(sim.server->rounds->stats.begun, 2);
    assert_true(sim.server->rounds->stats.kills > 0);
    return world_hash(rounds_world(sim.server->rounds));
}

TEST(neither_the_network_nor_the_order_of_joining_changes_a_match_or_the_next) {
    const char *const forwards[] = {"ada", "bob", "cy"}, *const backwards[] = {"cy", "bob", "ada"};
    sim_conditions foul = {
        .round_trip = 0.06, .jitter = 0.02, .loss = 20, .duplicates = 5, .reordering = 5};
    uint64_t clean = hash_of_match(1, (sim_conditions){0}, forwards);
    assert_int_equal(hash_of_match(1, foul, backwards), clean);
    assert_int_not_equal(hash_of_match(2, (sim_conditions){0}, forwards), clean);
}

TEST(one_that_hangs_is_waited_for_once_and_again_after_it_answers) {
    host(2);
    sim_client *ada = arrive("ada"), *bob = arrive("bob");
    play_for(4.9, bob);
    assert_int_equal(tick(), 2);
    play_for(20, bob);
    assert_true(ada->status->snapshots > 200);
    assert_int_equal(bob->status->snapshots, 1);

    play_for(1, NULL);
    sim_run(0.5);
    int32_t waiting_at = tick();
    play_for(3, bob);
    assert_int_equal(tick(), waiting_at);
}

TEST(with_no_time_out_it_waits_for_ever_and_drops_nobody) {
    host(1);
    sim.server->config.lockstep_timeout = 0;
    sim_client *ada = arrive("ada");
    sim_run(60);
    assert_int_equal(tick(), 2);
    assert_int_equal(ada->status->stage, NET_CLIENT_PLAYING);
}

TEST(a_person_plays_at_the_usual_pace_and_a_pause_uses_up_no_time) {
    host(2);
    sim_client *bot = arrive("bot"),
               *person = sim_arrive((net_client_def){.name = "person", .reconnects = true});
    play_for(1, NULL);
    float start = person->scene.own->position.x;
    net_client_steer(person->client, &(input){.move = {start < 15 ? MOVE_FULL : -MOVE_FULL, 0}});
    bot->brain.skill = NULL;
    net_client_steer(bot->client, &(input){0});
    int32_t before = tick();
    play_for(1, NULL);
    assert_between(tick() - before, TICK_HZ / 2.0, TICK_HZ + 4);
    assert_true(fabsf(person->scene.own->position.x - start) > 2);

    play_for(0.5, bot);
    net_client_ask_pause(person->client, true);
    before = tick();
    play_for(20, bot);
    net_client_ask_pause(person->client, false);
    play_for(2, bot);
    assert_int_equal(tick(), before);
    assert_int_equal(person->status->matches, 1);
    play_until(before + 10);
}

TEST(a_spectator_sees_the_match_and_is_not_waited_for) {
    host(1);
    sim_client *watcher = sim_arrive((net_client_def){.name = "eye", .spectator = true});
    arrive("ada");
    play_for(1, NULL);
    assert_string_equal(net_client_name(watcher->client, watcher->scene.entities.items[0].state.id),
                        "ada");
    watcher->stalled = true;
    int32_t before = tick();
    play_for(2, NULL);
    assert_true(tick() > before + TICK_HZ / 2);
}

TEST(it_goes_on_after_one_leaves_stands_still_after_all_do_and_then_starts_afresh) {
    host(2);
    sim_client *ada = arrive("ada"), *bob = arrive("bob");
    play_until(20);
    sim_leave(bob);
    play_until(40);
    assert_int_equal(rounds_world(sim.server->rounds)->match.players, 1);
    sim_leave(ada);
    sim_client *cy = arrive("cy");
    play_for(10, NULL);
    assert_int_equal(tick(), 40);
    arrive("di");
    play_until(60);
    assert_int_equal(sim.server->rounds->match->first_tick, 40);
    assert_int_equal(net_client_view(cy->client)->match.players, 2);
}

TEST(a_delayed_spectator_waits_with_the_rest_and_takes_it_for_no_outage) {
    sim_set("spectator_delay=0.5");
    host(1);
    const sim_client *spectator =
        sim_arrive((net_client_def){.name = "eye", .spectator = true, .reconnects = true});
    sim_client *ada = arrive("ada");
    play_until(2 * TICK_HZ);
    sim.server->config.lockstep_timeout = 0;
    play_for(8, ada);
    assert_int_equal(spectator->status->stage, NET_CLIENT_PLAYING);
    assert_between(tick() - net_client_view(spectator->client)->tick, 30, 32);
    assert_int_equal(sim.line.calls, 2);
}

TEST(a_pause_in_mid_turn_costs_nobody_a_turn_and_a_spectator_can_look_in) {
    host(1);
    const sim_client *ada = arrive("ada");
    play_until(21);
    sim_command("pause");
    const sim_client *spectator = sim_arrive((net_client_def){.name = "eye", .spectator = true});
    play_for(10, NULL);
    assert_int_equal(tick(), 21);
    assert_int_equal(spectator->status->stage, NET_CLIENT_PLAYING);
    sim_command("resume");
    play_until(41);
    assert_int_equal(ada->status->snapshots, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(the_match_waits_for_every_place_and_then_for_every_answer),
        SIM_TEST(an_answer_takes_effect_on_the_very_next_tick),
        SIM_TEST(neither_the_network_nor_the_order_of_joining_changes_a_match_or_the_next),
        SIM_TEST(one_that_hangs_is_waited_for_once_and_again_after_it_answers),
        SIM_TEST(with_no_time_out_it_waits_for_ever_and_drops_nobody),
        SIM_TEST(a_person_plays_at_the_usual_pace_and_a_pause_uses_up_no_time),
        SIM_TEST(a_spectator_sees_the_match_and_is_not_waited_for),
        SIM_TEST(it_goes_on_after_one_leaves_stands_still_after_all_do_and_then_starts_afresh),
        SIM_TEST(a_delayed_spectator_waits_with_the_rest_and_takes_it_for_no_outage),
        SIM_TEST(a_pause_in_mid_turn_costs_nobody_a_turn_and_a_spectator_can_look_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
