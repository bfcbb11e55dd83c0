/* What a moving player sees is what the server rules, and time runs evenly: the real server and
 * real clients. */
#include "client/link/client_world.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static const sim_conditions bad_link = {0.150, 0.020, .loss = 10, .duplicates = 10,
                                        .reordering = 10};
static const float walk_speed = 6;

static sim_client *ada, *bob;

static void meet(sim_conditions conditions, int width) {
    sim.link.conditions = conditions;
    sim_add_hosted_map(sim_open_floor(width, 14));
    sim_set("health=10000");
    sim_host();
    ada = sim_join("ada");
    bob = sim_join("bob");
    sim_run(3);
}

static point bob_as_ada_sees_him(void) {
    return scene_find(&ada->scene, sim_id(bob))->position;
}

/* Up and down, between rows 2 and 12. */
static vec2 pace(const sim_client *walker) {
    const scene_entity *self = walker->scene.own;
    bool down = self->position.y < 2 || (self->position.y < 12 && self->velocity.y >= 0);
    return (vec2){0, down ? MOVE_FULL : -MOVE_FULL};
}

typedef struct beam_record {
    int struck, missed;
    float mean_error; /* From where Ada saw Bob to where the server struck him. */
    int32_t deepest_rewind;
} beam_record;

/* They pass each other five cells apart, and she keeps her beam on him. */
static beam_record track_bob_with_a_beam(void) {
    enum { KEPT = 256 };
    static point seen[KEPT]; /* By the tick of the input that she was making. */
    net_client_steer(ada->client, &(input){0});
    sim_place(ada, (cell){5, 7});
    sim_place(bob, (cell){10, 3});
    entity *shooter = sim_character(ada);
    shooter->body.orb.kind = ORB_LIGHTNING;
    shooter->body.status |= STATUS_RELEASING;
    shooter->character.release_ticks = 21 * TICK_HZ;
    beam_record beams = {0};
    SIM_FOR(20) {
        const view *hers = net_client_view(ada->client);
        seen[(hers->tick + hers->lag) % KEPT] = bob_as_ada_sees_him();
        net_client_steer(bob->client, &(input){.move = pace(bob)});
        net_client_steer(ada->client,
                         &(input){.move = {0, sim.steps / 60 % 2 ? MOVE_FULL : -MOVE_FULL},
                                  .aim = angle_towards(point_to_vec2(ada->scene.own->position),
                                                       point_to_vec2(bob_as_ada_sees_him()))});
        beams.deepest_rewind = int_max(beams.deepest_rewind, shooter->character.controls.rewind);
        for (int i = 0; ada->drew && i < ada->scene.event_count; i++) {
            const event *zap = &ada->scene.events[i];
            if (zap->type != EVENT_ZAP || shooter->character.release_ticks > 20 * TICK_HZ)
                continue;
            ++*(zap->subject ? &beams.struck : &beams.missed);
            if (zap->subject)
                beams.mean_error += point_distance(point_of(zap->position), seen[zap->tick % KEPT]);
        }
    }
    beams.mean_error /= (float)beams.struck;
    print_message("%d struck, %d missed, %.2f cells off, rewound up to %d ticks\n", beams.struck,
                  beams.missed, beams.mean_error, beams.deepest_rewind);
    return beams;
}

TEST(a_beam_lands_where_the_shooter_saw_a_moving_target) {
    meet((sim_conditions){0}, 20);
    const sim_conditions links[] = {
        {0}, {0.080, .jitter = 0.010, .loss = 2}, {.round_trip = 0.160}};
    for (int i = 0; i < COUNT_OF(links); i++) {
        sim.link.conditions = links[i];
        sim_run(5);
        beam_record beams = track_bob_with_a_beam();
        assert_true(beams.struck > 180);
        assert_int_equal(beams.missed, 0);
        assert_between(beams.mean_error, 0, walk_speed / TICK_HZ);
    }
}

TEST(a_beam_is_rewound_no_further_than_the_limit) {
    meet((sim_conditions){.round_trip = 0.4}, 20);
    beam_record beams = track_bob_with_a_beam();
    assert_int_equal(beams.deepest_rewind, REWIND_TICKS_MAX);
    assert_between(beams.mean_error, 0.5, 1.5);
}

/* The gap between his box and the shot's, as he sees them: 0 once it has struck him and gone. */
static float gap_on_screen(void) {
    if (bob->scene.shots.count == 0)
        return 0;
    point apart = point_sub(bob->scene.shots.items[0].position, bob->scene.own->position);
    return fmaxf(fabsf(apart.x), fabsf(apart.y)) -
           cells_of(CHARACTER_HALF_SIZE + flight_half_size(&(volley){.kind = SHOT_BLASTER}));
}

/* Bob keeps crossing the line of fire. A graze can fall between two frames. */
TEST(on_a_bad_link_a_shot_hits_a_moving_player_just_when_it_does_on_screen) {
    enum { SHOTS = 150 };
    const float graze = walk_speed / TICK_HZ;
    sim_set("blaster_speed=12");
    meet(bad_link, 20);
    sim_place(ada, (cell){3, 7});
    sim_place(bob, (cell){15, 7});
    rng rng = {1};
    int struck = 0, unfair = 0, lucky = 0;
    for (int i = 0; i < SHOTS; i++) {
        int32_t health = sim_character(bob)->health;
        vec2 stroll = {i % 2 ? -30 : 30, 0};
        net_client_steer(ada->client, &(input){.move = stroll, .buttons = BUTTON_FIRE});
        net_client_steer(ada->client, &(input){.move = stroll});
        SIM_UNTIL(bob->scene.shots.count > 0);
        float narrowest = INFINITY;
        bool passed = false;
        SIM_FOR(1.5) {
            float row = bob->scene.own->position.y;
            if (rng_below(&rng, SIM_STEP_HZ / 8) == 0)
                net_client_steer(bob->client,
                                 &(input){.move = {0, row < 7.5 ? MOVE_FULL : -MOVE_FULL}});
            passed |= bob->scene.shots.count > 0 && bob->scene.shots.items[0].position.x > 16.5;
            narrowest = passed ? narrowest : fminf(narrowest, gap_on_screen());
        }
        bool hurt = sim_character(bob)->health < health;
        struck += hurt;
        unfair += hurt && narrowest > graze;
        lucky += !hurt && !passed;
    }
    assert_between(struck, SHOTS * 0.2, SHOTS * 0.8);
    assert_int_equal(unfair, 0);
    assert_int_equal(lucky, 0);
}

/* How long before its tick an input arrives, in seconds. */
static double input_margin(void) {
    double sum = 0;
    int samples = 0;
    SIM_FOR(2) {
        sum += client_world_present(net_client_world(ada->client))->reading -
               rounds_world(sim.server->rounds)->tick;
        samples++;
    }
    return sum / samples / TICK_HZ - sim.link.conditions.round_trip / 2;
}

TEST(the_delay_and_the_input_margin_rise_and_fall_with_the_jitter) {
    meet((sim_conditions){.round_trip = 0.16}, 20);
    sim_run(5);
    double calm_margin = input_margin(), calm_delay = ada->status->delay;
    assert_between(calm_margin, 0, 0.08);
    assert_between(calm_delay, 0, 0.05);
    const double jitters[] = {0.03, 0.07, 0.03, 0};
    for (int i = 0; i < COUNT_OF(jitters); i++) {
        sim.link.conditions.jitter = jitters[i];
        sim_run(12);
        double margin = input_margin();
        print_message("jitter %.0f ms: margin %.0f ms, delay %.0f ms\n", 1000 * jitters[i],
                      1000 * margin, 1000 * ada->status->delay);
        assert_near(margin - calm_margin, jitters[i] * 0.8, 0.02);
        assert_near(ada->status->delay - calm_delay, jitters[i] * 0.8, 0.02);
    }
}

TEST(the_status_tells_how_the_link_is_doing) {
    meet((sim_conditions){0.1, .loss = 20}, 20);
    double loss = 0, download = 0, upload = 0, samples = 0;
    uint64_t sent = sim.def.net->bytes_out, received = sim.def.net->bytes_in;
    SIM_FOR(30) {
        loss += ada->status->loss;
        download += ada->status->download + bob->status->download;
        upload += ada->status->upload + bob->status->upload;
        samples++;
    }
    assert_near(ada->status->round_trip, 0.1, 1e-6);
    assert_near(loss / samples, 0.2, 0.04);
    assert_near(download / samples * 30 / (double)(sim.def.net->bytes_out - sent), 0.8, 0.04);
    assert_near((double)(sim.def.net->bytes_in - received) / (upload / samples * 30), 0.8, 0.04);
}

enum { WINDOW_FRAMES = 24 };

/* How fast Bob is shown walking, over a moment. Its longest stride is left out, since one frame may
 * skip what was missed. */
typedef struct haste {
    const sim_client *onlooker;
    float last_x, strides[WINDOW_FRAMES], fastest;
    int frames;
} haste;

static void watch(haste *meter) {
    if (!meter->onlooker->drew)
        return;
    float x = scene_find(&meter->onlooker->scene, sim_id(bob))->position.x, sum = 0, longest = 0;
    meter->strides[meter->frames++ % WINDOW_FRAMES] = x - meter->last_x;
    meter->last_x = x;
    for (int i = 0; i < WINDOW_FRAMES; i++) {
        sum += meter->strides[i];
        longest = fmaxf(longest, meter->strides[i]);
    }
    float seconds = (float)((WINDOW_FRAMES - 1) * meter->onlooker->steps_a_frame) / SIM_STEP_HZ;
    meter->fastest = fmaxf(meter->fastest, (sum - longest) / seconds);
}

TEST(nobody_is_fast_forwarded_after_a_stall_or_an_outage) {
    meet((sim_conditions){.round_trip = 0.08}, 120);
    sim_client *spectator = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    net_client_watch(spectator->client, sim_id(bob), (vec2){0});
    bool *troubles[] = {&spectator->stalled, &bob->stalled, &sim.server_stalled, &sim.line.cut};
    const double durations[] = {0.1, 0.25, 1, 3};
    for (int i = 0; i < COUNT_OF(troubles) * COUNT_OF(durations); i++) {
        sim_place(bob, (cell){1, 7});
        net_client_steer(bob->client, &(input){.move = {MOVE_FULL, 0}});
        haste meters[] = {{.onlooker = bob}, {.onlooker = spectator}};
        SIM_FOR(3) watch(&meters[0]), watch(&meters[1]);

        bool *trouble = troubles[i / COUNT_OF(durations)];
        double mended = sim.link.now + durations[i % COUNT_OF(durations)];
        SIM_FOR(6) {
            *trouble = sim.link.now < mended;
            watch(&meters[0]), watch(&meters[1]);
        }
        for (int j = 0; j < COUNT_OF(meters); j++)
            assert_between(meters[j].fastest, walk_speed * 0.95, walk_speed * 1.25);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(a_beam_lands_where_the_shooter_saw_a_moving_target),
        SIM_TEST(a_beam_is_rewound_no_further_than_the_limit),
        SIM_TEST(on_a_bad_link_a_shot_hits_a_moving_player_just_when_it_does_on_screen),
        SIM_TEST(the_delay_and_the_input_margin_rise_and_fall_with_the_jitter),
        SIM_TEST(the_status_tells_how_the_link_is_doing),
        SIM_TEST(nobody_is_fast_forwarded_after_a_stall_or_an_outage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
