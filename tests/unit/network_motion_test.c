/* Prediction and interpolation, on good links and bad: the real server and real clients. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"
#include "tests/support/terrains.h"

static const sim_conditions bad_link = {0.150, 0.020, .loss = 10, .duplicates = 10,
                                        .reordering = 10};
static const sim_conditions awful_link = {0.400, 0.040, .loss = 30, .duplicates = 10,
                                          .reordering = 10};
static const float walk_speed = 6;

/* Changes direction about three times a second, as someone in a fight does. */
static void zigzag(const sim_client *client, rng *rng) {
    if (rng_below(rng, SIM_STEP_HZ / 3) == 0)
        net_client_steer(
            client->client,
            &(input){.move = angle_vector(rng_below(rng, 8) * ANGLE_TURN / 8, MOVE_FULL)});
}

static void do_anything(const sim_client *client, rng *rng) {
    if (!rng_percent(rng, 3))
        return;
    input next = {.aim = rng_below(rng, ANGLE_TURN), .buttons = rng_below(rng, BUTTONS_ALL + 1)};
    if (rng_percent(rng, 40))
        next.move =
            (vec2){rng_range(rng, -MOVE_FULL, MOVE_FULL), rng_range(rng, -MOVE_FULL, MOVE_FULL)};
    else if (rng_percent(rng, 40))
        next.order = rng_percent(rng, 90) ? ORDER_GOTO : ORDER_STOP;
    next.goal = terrain_any_cell(client->scene.terrain, rng);
    net_client_steer(client->client, &next);
}

/* How one client sees one character move, frame by frame, in cells a second. */
typedef struct speedometer {
    const sim_client *onlooker;
    entity_id id;
    point last;
    int frames;
    float slowest, fastest;
} speedometer;

static void measure(speedometer *meter) {
    if (!meter->onlooker->drew)
        return;
    point position = scene_find(&meter->onlooker->scene, meter->id)->position;
    float speed = point_distance(position, meter->last) / meter->onlooker->scene.elapsed;
    if (meter->frames > 0) {
        meter->slowest = meter->frames == 1 ? speed : fminf(meter->slowest, speed);
        meter->fastest = fmaxf(meter->fastest, speed);
    }
    meter->frames++;
    meter->last = position;
}

static double corrected_share(const sim_client *client) {
    return (double)client->status->corrections / (double)client->status->snapshots;
}

static void assert_comes_to_rest_where_the_server_has_it(const sim_client *walker,
                                                         const sim_client *onlooker) {
    net_client_steer(walker->client, &(input){.order = ORDER_STOP});
    sim_run(2);
    point truth = point_of(sim_character(walker)->pose.position);
    assert_near(point_distance(walker->scene.own->position, truth), 0, 1e-4);
    assert_near(point_distance(scene_find(&onlooker->scene, sim_id(walker))->position, truth), 0,
                1e-4);
}

static void assert_is_predicted_exactly(chassis_id chassis) {
    enum { KEPT = 128 };
    rng rng = {chassis + 1};
    sim_client *ada = sim_join_as((net_client_def){.name = "ada", .chassis = chassis});
    assert_int_equal(sim_character(ada)->body.chassis, chassis);
    sim_character(ada)->body.orb.kind = ORB_CRYSTAL;
    sim_run(1);
    static struct {
        int32_t tick;
        own_state own;
    } guesses[KEPT];
    int compared = 0;
    SIM_FOR(60) {
        do_anything(ada, &rng);
        const view *view = net_client_view(ada->client);
        int32_t predicted = view->tick + view->lag - 1,
                tick = rounds_world(sim.server->rounds)->tick;
        if (guesses[predicted % KEPT].tick != predicted) {
            guesses[predicted % KEPT].tick = predicted;
            guesses[predicted % KEPT].own = view->own;
        }
        if (guesses[tick % KEPT].tick != tick)
            continue;
        const own_state *guess = &guesses[tick % KEPT].own;
        assert_memory_equal(&guess->pose, &sim_character(ada)->pose, sizeof(pose));
        assert_memory_equal(&guess->body.weapon, &sim_character(ada)->body.weapon, sizeof(weapon));
        assert_int_equal(guess->body.orb.bearing, sim_character(ada)->body.orb.bearing);
        compared++;
    }
    assert_true(compared > 55 * SIM_STEP_HZ);
    assert_int_equal(ada->status->corrections, 0);
    sim_leave(ada);
}

TEST(on_a_clean_link_every_tick_is_predicted_exactly) {
    sim.link.conditions.round_trip = 0.1;
    sim_add_hosted_map(terrain_random(&(rng){1}, 30, 20, 20));
    sim_set("orb_release_cost=0");
    sim_host();
    for (chassis_id chassis = 0; chassis < CHASSIS_COUNT; chassis++)
        assert_is_predicted_exactly(chassis);
}

TEST(a_key_shows_within_two_frames_however_far_away_the_server_is) {
    sim.link.conditions.round_trip = 0.4;
    sim_host();
    sim_client *ada = sim_join("ada");
    sim_place(ada, (cell){5, 5});
    net_client_steer(ada->client, &(input){.move = {MOVE_FULL, 0}});
    sim_run(2.0 * ada->steps_a_frame / SIM_STEP_HZ);
    assert_true(ada->scene.own->position.x > 5.5);
}

TEST(the_lead_is_the_round_trip_and_little_more_and_follows_the_link) {
    sim_host();
    sim_client *ada = sim_join("ada");
    const double round_trips[] = {0, 0.3, 0.05, 0.1};
    for (int i = 0; i < COUNT_OF(round_trips); i++) {
        sim.link.conditions.round_trip = round_trips[i];
        sim_run(10);
        SIM_FOR(1)
        assert_between(net_client_view(ada->client)->lag - round_trips[i] * TICK_HZ, 1, 8);
    }
}

TEST(steady_walking_looks_steady_at_any_frame_rate) {
    sim.link.conditions = (sim_conditions){0.06, .jitter = 0.01};
    sim_add_hosted_map(sim_open_floor(200, 5));
    sim_host();
    sim_client *ada = sim_join("ada"),
               *spectator = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    net_client_watch(spectator->client, sim_id(ada), (vec2){0});
    sim_place(ada, (cell){1, 2});
    net_client_steer(ada->client, &(input){.move = {MOVE_FULL, 0}});
    const int frame_steps[] = {1, 3, 4, 7};
    for (int i = 0; i < COUNT_OF(frame_steps); i++) {
        ada->steps_a_frame = spectator->steps_a_frame = frame_steps[i];
        sim_run(2);
        speedometer meters[] = {{ada, .id = sim_id(ada)}, {spectator, .id = sim_id(ada)}};
        SIM_FOR(4) measure(&meters[0]), measure(&meters[1]);
        for (int j = 0; j < COUNT_OF(meters); j++) {
            assert_between(meters[j].slowest, walk_speed * 0.94, walk_speed);
            assert_between(meters[j].fastest, walk_speed * 0.99, walk_speed * 1.06);
        }
    }
}

TEST(on_a_bad_link_corrections_are_rare_and_nobody_jumps) {
    enum { WALKERS = 4 };
    rng rng = {2};
    sim.link.conditions = bad_link;
    sim_add_hosted_map(terrain_random(&rng, 20, 12, 10));
    sim_host();
    speedometer meters[WALKERS];
    for (int i = 0; i < WALKERS; i++)
        sim_join("walker");
    sim_run(2);
    for (int i = 0; i < WALKERS; i++)
        meters[i] = (speedometer){&sim.clients[i], .id = sim_id(&sim.clients[(i + 1) % WALKERS])};
    SIM_FOR(120) for (int i = 0; i < WALKERS; i++) {
        zigzag(&sim.clients[i], &rng);
        measure(&meters[i]);
    }
    for (int i = 0; i < WALKERS; i++) {
        const sim_client *walker = &sim.clients[i];
        print_message("corrected %.2f%%, fastest %.1f cells/s, lead %d ticks\n",
                      100 * corrected_share(walker), meters[i].fastest,
                      net_client_view(walker->client)->lag);
        assert_int_equal(walker->status->stage, NET_CLIENT_PLAYING);
        assert_between(corrected_share(walker), 0, 0.01);
        assert_between(meters[i].fastest, walk_speed * 0.9, walk_speed * 3);
        assert_between(walker->status->loss, 0.05, 0.4);
    }
    assert_comes_to_rest_where_the_server_has_it(&sim.clients[0], &sim.clients[1]);
}

TEST(on_an_awful_link_the_game_is_still_coherent) {
    rng rng = {3};
    sim.link.conditions = awful_link;
    sim_add_hosted_map(sim_open_floor(20, 12));
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    SIM_FOR(120) zigzag(ada, &rng);
    print_message("corrected %.2f%%\n", 100 * corrected_share(ada));
    assert_between(corrected_share(ada), 0, 0.03);
    assert_comes_to_rest_where_the_server_has_it(ada, bob);
}

TEST(a_correction_is_counted_and_fades_but_a_respawn_is_neither) {
    sim_host();
    sim_client *ada = sim_join("ada");
    sim_place(ada, (cell){5, 5});
    entity_place(sim_character(ada), cell_centre((cell){6, 5}));
    speedometer meter = {ada, .id = sim_id(ada)};
    SIM_FOR(0.5) measure(&meter);
    assert_between(meter.fastest * ada->scene.elapsed, 0.05, 0.2);
    assert_near(ada->scene.own->position.x, 6.5, 0);
    assert_int_equal(ada->status->corrections, 1);

    entity_place(sim_character(ada), cell_centre((cell){7, 5}));
    sim_character(ada)->spawn_count++;
    SIM_FOR(0.5) measure(&meter);
    assert_near(meter.fastest * ada->scene.elapsed, 1, 1e-3);
    assert_int_equal(ada->status->corrections, 1);
}

TEST(chases_and_their_effects_are_not_counted_as_corrections) {
    sim.link.conditions.round_trip = 0.1;
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    bob->brain = brain_create(BRAIN_WANDERER, SKILL_EASY, 1);
    for (action_id which = ACTION_STUN; which <= ACTION_KILL; which++) {
        net_client_steer(
            ada->client,
            &(input){.order = ORDER_ACTION, .action = (int32_t)which, .target = sim_id(bob)});
        SIM_UNTIL(sim_count(bob, EVENT_ACTION, sim_id(ada)) == (int)which);
        sim_run(5);
    }
    assert_int_equal(ada->status->corrections + bob->status->corrections, 0);
}

/* Within a few seconds of some trouble, the walker is back in step. */
static void assert_recovers(sim_client *walker, const sim_client *onlooker, rng *rng) {
    SIM_FOR(3) zigzag(walker, rng);
    int64_t corrections = walker->status->corrections, inputs = walker->status->inputs;
    speedometer meter = {onlooker, .id = sim_id(walker)};
    SIM_FOR(5) zigzag(walker, rng), measure(&meter);
    assert_int_equal(walker->status->corrections, corrections);
    assert_between(walker->status->inputs - inputs, 4.7 * TICK_HZ, 5.3 * TICK_HZ);
    assert_between(meter.fastest, walk_speed * 0.9, walk_speed * 1.15);
}

TEST(play_goes_on_after_an_outage_or_a_stall_of_either_side) {
    rng rng = {4};
    sim.link.conditions.round_trip = 0.08;
    sim_add_hosted_map(sim_open_floor(20, 12));
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    const double durations[] = {0.1, 0.3, 3, 8};
    for (int i = 0; i < COUNT_OF(durations); i++) {
        sim.link.conditions.loss = 100;
        SIM_FOR(durations[i]) zigzag(ada, &rng);
        sim.link.conditions.loss = 0;
        assert_recovers(ada, bob, &rng);
        bool *stalls[] = {&ada->stalled, &bob->stalled, &sim.server_stalled};
        for (int j = 0; j < COUNT_OF(stalls); j++) {
            *stalls[j] = true;
            SIM_FOR(durations[i]) zigzag(ada, &rng);
            *stalls[j] = false;
            assert_recovers(ada, bob, &rng);
        }
    }
}

/* A busy server falls behind, its clients follow it, and it then runs the ticks that it owes. */
TEST(play_goes_on_after_the_server_catches_up) {
    rng rng = {6};
    sim_add_hosted_map(sim_open_floor(20, 12));
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    for (int owed = 1; owed <= TICK_HZ / 4; owed++) {
        sim.link.conditions.round_trip = owed % 2 ? 0.002 : 0.05;
        sim.server_stalled = true;
        sim_run((double)owed / TICK_HZ);
        sim.server_stalled = false;
        SIM_FOR(8) zigzag(ada, &rng);
        for (int i = 0; i < owed; i++)
            server_tick(sim.server, sim.link.now);
        assert_recovers(ada, bob, &rng);
    }
}

TEST(a_clock_that_runs_fast_or_slow_does_no_harm) {
    rng rng = {5};
    sim.link.conditions.round_trip = 0.05;
    sim_add_hosted_map(sim_open_floor(20, 12));
    sim_host();
    sim_client *fast = sim_join("fast"), *slow = sim_join("slow");
    fast->drift = 0.005;
    slow->drift = -0.005;
    SIM_FOR(100) zigzag(fast, &rng), zigzag(slow, &rng);
    assert_int_equal(fast->status->corrections + slow->status->corrections, 0);
    assert_between(net_client_view(fast->client)->lag, 4, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(on_a_clean_link_every_tick_is_predicted_exactly),
        SIM_TEST(a_key_shows_within_two_frames_however_far_away_the_server_is),
        SIM_TEST(the_lead_is_the_round_trip_and_little_more_and_follows_the_link),
        SIM_TEST(steady_walking_looks_steady_at_any_frame_rate),
        SIM_TEST(on_a_bad_link_corrections_are_rare_and_nobody_jumps),
        SIM_TEST(on_an_awful_link_the_game_is_still_coherent),
        SIM_TEST(a_correction_is_counted_and_fades_but_a_respawn_is_neither),
        SIM_TEST(chases_and_their_effects_are_not_counted_as_corrections),
        SIM_TEST(play_goes_on_after_an_outage_or_a_stall_of_either_side),
        SIM_TEST(play_goes_on_after_the_server_catches_up),
        SIM_TEST(a_clock_that_runs_fast_or_slow_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
