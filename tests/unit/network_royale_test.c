/* Gathering for a round of one life, and what those who are out of it may see. */
#include "tests/support/arena.h"
#include "tests/support/sim_match.h"

static char result_line[4096];

static void keep_result(void *context, const char *line) {
    (void)context;
    text_format(result_line, sizeof result_line, "%s", line);
}

static world *the_world(void) {
    return rounds_world(sim.server->rounds);
}

static void host_royale(void) {
    sim_add_hosted_map(sim_open_floor(150, 60));
    sim_set("mode=royale");
    sim_set("spawn_shield=0");
    *result_line = '\0';
    sim.def.rounds.results.take = keep_result;
    sim_host();
}

static void await_play(void) {
    SIM_UNTIL(the_world()->match.phase == PHASE_PLAYING);
    sim_run(0.5);
}

/* The delayed match hears of this too. */
static void destroy(const sim_client *victim) {
    rounds_change_world(sim.server->rounds,
                        &(world_change){CHANGE_HEALTH, .subject = sim_id(victim)});
}

static int32_t ticks_behind(int peer) {
    return the_world()->tick - sim.server->sessions->by_peer[peer]->viewer->sent_tick;
}

static bool is_playing(const sim_client *client) {
    return client->drew && client->scene.own && client->scene.own->state.health > 0;
}

TEST(the_fallen_are_sent_only_what_their_squad_sees) {
    sim_set("squad_size=2");
    host_royale();
    sim_client *ada = sim_join("ada"), *ally = sim_join("ally"), *foe = sim_join("foe"),
               *far = sim_join("far");
    await_play();
    sim_place(ada, (cell){5, 5});
    sim_place(foe, (cell){8, 5});
    sim_place(ally, (cell){140, 50});
    sim_place(far, (cell){135, 50});
    assert_true(scene_find(&ada->scene, sim_id(ally)) && !scene_find(&ada->scene, sim_id(far)));
    destroy(ada);
    sim_run(1);
    net_client_watch(ada->client, sim_id(foe), (vec2){0});
    SIM_FOR(8) {
        assert_null(scene_locate(&ada->scene, sim_id(foe)));
        assert_non_null(scene_find(&ada->scene, sim_id(far)));
    }
    assert_int_equal(ada->scene.head.own.watched, sim_id(ally));
}

TEST(people_who_are_out_or_late_watch_with_the_delay_and_play_the_next_round) {
    host_royale();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_join("cy");
    await_play();
    entity_id first_life = sim_id(ada);
    destroy(ada);
    sim_client *late = sim_arrive((net_client_def){.name = "late"});
    sim_run(USUAL_SPECTATOR_DELAY);
    assert_true(ada->scene.sidelined && late->scene.sidelined && !bob->scene.sidelined);
    assert_true(ticks_behind(0) >= 15 * TICK_HZ && ticks_behind(3) >= 15 * TICK_HZ);
    assert_true(sim.server->rounds->players == 4 && world_find(the_world(), first_life));

    net_client_ask_role(ada->client, false);
    sim_run(1);
    assert_true(ada->scene.sidelined);
    destroy(bob);
    SIM_UNTIL(ada->scene.head.match.phase == PHASE_RESULTS);
    assert_contains(result_line, "\"winner\":\"cy\"");
    assert_contains(result_line, "{\"name\":\"bob\",\"team\":\"none\",\"rank\":2,");
    assert_contains(result_line, "{\"name\":\"late\",\"team\":\"none\",\"rank\":4");
    SIM_UNTIL(is_playing(ada));
    sim_run(1);
    assert_true(!ada->scene.sidelined && ticks_behind(0) <= TICKS_PER_SNAPSHOT);
    assert_true(late->scene.own && entity_is_alive(sim_character(late)));
}

TEST(the_first_to_join_a_round_of_bots_gets_a_new_one) {
    sim_set("bots=4");
    host_royale();
    await_play();
    sim_client *ada = sim_join("ada");
    sim_run(1);
    assert_int_equal(the_world()->match.phase, PHASE_WARMUP);
    await_play();
    assert_true(entity_is_alive(sim_character(ada)) && !ada->scene.sidelined);
}

TEST(a_program_that_is_out_stays_a_player_and_is_sent_nobody) {
    host_royale();
    sim_client *bot = sim_join_as((net_client_def){.name = "bot", .bot = true});
    sim_client *bob = sim_join("bob");
    sim_join("cy");
    await_play();
    sim_place(bot, (cell){5, 5});
    sim_place(bob, (cell){8, 5});
    destroy(bot);
    sim_run(6);
    assert_true(bot->scene.own && !scene_locate(&bot->scene, sim_id(bob)));
}

TEST(watching_and_coming_back_gives_no_second_life) {
    host_royale();
    sim_client *ada = sim_join("ada");
    sim_join("bob");
    sim_join("cy");
    await_play();
    for (int watching = 1; watching >= 0; watching--) {
        net_client_ask_role(ada->client, watching);
        sim_run(0.5);
    }
    sim_run(6);
    const entity *character = world_find(the_world(), sim.server->sessions->by_peer[0]->character);
    assert_true(ada->scene.sidelined && entity_is(character, STATUS_OUT));
}

TEST(spectators_of_a_royale_are_delayed_though_nobody_plays) {
    host_royale();
    sim_client *eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    assert_near(eye->status->spectator_delay, 15, 0.1);
    sim_run(USUAL_SPECTATOR_DELAY + 1);
    assert_near(ticks_behind(0), 15 * TICK_HZ, TICKS_PER_SNAPSHOT);
}

TEST(the_warm_up_waits_for_arrivals_but_not_for_ever) {
    sim_set("warmup_time=2");
    sim_set("bots=2");
    host_royale();
    int seconds = 0;
    for (; the_world()->match.phase == PHASE_WARMUP && seconds < 60; seconds++) {
        sim.server->config.bots++;
        sim_run(0.5);
        sim.server->config.bots--;
        sim_run(0.5);
    }
    assert_between(seconds, 15, 25);
}

TEST(a_crowd_gets_a_map_that_fits_it_unless_the_host_named_one) {
    sim_set("bots=8");
    sim_set("mode=control");
    assert_true(rotation_load(&sim.def.rounds.rotation, &sim.def.config, &(problem){""}));
    sim_host();
    int small = tilemap_area(world_map(the_world()));
    assert_int_equal(small, tilemap_area(hosted_map_map(sim_hosted_map())));
    sim.server->config.unpaced = true; /* Simulated time would outrun the generator. */
    sim_client *ada = sim_join("ada");
    sim_command("set bots 150");
    await_play();
    assert_true(tilemap_area(world_map(the_world())) > 3 * small);
    assert_true(the_world()->match.players == 151 && ada->scene.own);
    assert_int_equal(sim.server->rounds->stats.begun, 2);

    sim_command("map sprawl");
    sim_run(6);
    assert_string_equal(world_map(the_world())->title, "Sprawl");
}

TEST(those_who_are_connected_play_the_next_round_even_with_no_warm_up) {
    sim_set("warmup_time=0");
    sim_set("bots=3");
    host_royale();
    sim_client *ada = sim_join("ada");
    sim_run(2);
    rounds_begin_as(sim.server->rounds, 0, modes[MODE_ROYALE]);
    await_play();
    assert_true(entity_is_alive(sim_character(ada)));
}

TEST(one_who_is_downed_or_put_out_far_from_its_squad_hears_of_the_fatal_hit) {
    sim_set("recovery_time=0");
    sim_set("squad_size=2");
    host_royale();
    sim_client *ada = sim_join("ada"), *ally = sim_join("ally"), *foe = sim_join("foe");
    await_play();
    sim_place(ally, (cell){140, 50});
    sim_place(ada, (cell){60, 30});
    sim_client *const victims[] = {ada, ally};
    for (int i = 0; i < COUNT_OF(victims); i++) {
        entity *victim = sim_character(victims[i]);
        victim->health = 1;
        sim_place(foe, cell_at(vec2_sub(victim->pose.position, (vec2){FIXED(4), 0})));
        net_client_steer(foe->client, &(input){.buttons = BUTTON_AUTOFIRE});
        SIM_UNTIL(!entity_is_alive(victim));
        net_client_steer(foe->client, &(input){0});
        sim_run(1);
        assert_int_equal(sim_count(victims[i], EVENT_HIT, sim_id(foe)), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(those_who_are_connected_play_the_next_round_even_with_no_warm_up),
        SIM_TEST(the_fallen_are_sent_only_what_their_squad_sees),
        SIM_TEST(people_who_are_out_or_late_watch_with_the_delay_and_play_the_next_round),
        SIM_TEST(the_first_to_join_a_round_of_bots_gets_a_new_one),
        SIM_TEST(a_program_that_is_out_stays_a_player_and_is_sent_nobody),
        SIM_TEST(watching_and_coming_back_gives_no_second_life),
        SIM_TEST(spectators_of_a_royale_are_delayed_though_nobody_plays),
        SIM_TEST(the_warm_up_waits_for_arrivals_but_not_for_ever),
        SIM_TEST(a_crowd_gets_a_map_that_fits_it_unless_the_host_named_one),
        SIM_TEST(one_who_is_downed_or_put_out_far_from_its_squad_hears_of_the_fatal_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
