/* Commands, comings and goings, outages and changes of role, all at once and in a seeded order.
 * Whatever they meet, nobody is dropped or left loading, and every copy of the match agrees. */
#include "client/replay/client_recorder.h"
#include "common/replay/reader.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/sim_match.h"

enum { SEEDS = 6, SEATS = 5, BATCHES = 4, STEPS = 30 };

typedef struct seat {
    sim_connector line;
    sim_client *client;
} seat;

static seat seats[SEATS];
static rng dice;
static client_recorder match_recorder; /* Of the first seat, whose client stays throughout. */
static problem why;

static void run(double seconds) {
    SIM_FOR(seconds) {
        for (const seat *seat = seats; seat < seats + SEATS; seat++)
            if (seat->client->updated)
                net_client_answer(seat->client->client);
        if (seats[0].client->updated)
            client_recorder_update(&match_recorder, seats[0].client->client);
    }
}

static void arrive(seat *place) {
    int number = (int)(place - seats);
    place->line.cut = false;
    place->client = sim_arrive(
        (net_client_def){&place->line.connector, .name = file_path_of("p%d", number).text,
                         .spectator = number == 1, .bot = number == 2, .reconnects = true});
    place->client->brain = brain_create(BRAIN_HUNTER, SKILL_HARD, (uint64_t)number);
}

static void give_command(void) {
    static const char *const commands[] = {
        "map",           "mode teams",      "mode waves",    "mode deathmatch", "mode sandbox",
        "pause",         "pause",           "resume",        "resume",          "set health 30",
        "set health 90", "set fill 7",      "set fill 0",    "tile wall 6 4",   "tile floor 6 4",
        "spawn bot 2 2", "teleport p0 3 3", "spawn dart 8 2"};
    sim_command(commands[rng_below(&dice, COUNT_OF(commands))]);
}

static void do_anything(void) {
    seat *place = &seats[rng_below(&dice, SEATS)];
    net_client *client = place->client->client;
    switch (rng_below(&dice, 10)) {
    case 0: net_client_ask_role(client, !place->client->status->spectator); break;
    case 1: net_client_ask_pause(client, rng_percent(&dice, 50)); break;
    case 2:
        net_client_say(client, rng_percent(&dice, 50) ? "/vote map1" : "/vote map2", false);
        break;
    case 3: place->line.cut = true; break;
    case 4:
    case 5: place->line.cut = false; break;
    case 6:
        if (place != seats && !place->line.cut &&
            place->client->status->stage == NET_CLIENT_PLAYING) {
            sim_leave(place->client);
            run(1); /* For its place to be free. */
            arrive(place);
            run(1); /* A first call is not repeated. */
        }
        break;
    default: give_command();
    }
}

static void check_client(const sim_client *client) {
    assert_int_equal(client->status->stage, NET_CLIENT_PLAYING);
    const view *view = net_client_view(client->client);
    bool is_late = client->status->spectator && sim.server->rounds->delayed;
    const world *world =
        (is_late ? sim.server->rounds->delayed->match : sim.server->rounds->match)->world;
    assert_false(client->status->paused);
    assert_between(world->tick - view->tick, 0, TICK_HZ);
    assert_memory_equal(view->rules, &world->rules, sizeof world->rules);
    assert_memory_equal(view->terrain->map.kinds, world_map(world)->kinds,
                        (size_t)tilemap_area(world_map(world)));
    assert_int_equal(tilemap_hash_edits(&view->terrain->map), tilemap_hash_edits(world_map(world)));
    assert_int_equal(world_find(world, view->own.standing.id) == NULL, client->status->spectator);
}

static void check_replay(const char *file) {
    replay *source = replay_open(file, &why);
    replay_frame frame = {0};
    replay_result result;
    while ((result = replay_read(source, &frame, &why)) == REPLAY_FRAME)
        assert_non_null(replay_chapter_of(source, &frame, &why));
    assert_int_equal(result, REPLAY_END);
    assert_true(replay_summarize(source)->chapters > 1);
    replay_frame_free(&frame);
    replay_close(source);
}

static void host(uint64_t seed) {
    dice = (rng){rng_mix(seed)};
    sim.link.rng = (rng){seed};
    sim.link.conditions =
        (sim_conditions){0.08, 0.02, .loss = 10, .duplicates = 10, .reordering = 10};
    sim.def.config.lockstep = seed % 3 == 2;
    sim.def.config.lockstep_timeout = 0.2;
    sim.def.config.max_players = sim.def.config.lockstep ? SEATS - 1 : SEATS;
    sim.def.config.spectator_delay = (double)(seed % 2);
    sim_set("map=map1"); /* Or a change of mode would bring that mode's own. */
    sim_set("time_limit=4");
    sim_set("warmup_time=0.5");
    sim_set("results_time=1");
    sim_set("record=server.replay");
    sim_add_hosted_map(sim_open_floor(16, 12));
    sim_add_hosted_map(sim_open_floor(10, 8));
    assert_true(recording_open(&sim.def.rounds.recording, &sim.def.config, &why));
    sim_host();
    match_recorder = (client_recorder){
        .writer = replay_writer_open(&(spool_def){.path = "client.replay"}, &why)};
    for (seat *seat = seats; seat < seats + SEATS; seat++) {
        seat->line = sim_connector_on(&sim.link, PROTOCOL_GREETING);
        arrive(seat);
    }
    run(2);
}

/* In lockstep, nobody enters during a pause. */
static bool is_in_the_match(const sim_client *client) {
    return (client->status->stage == NET_CLIENT_PLAYING &&
            client->status->paused == sim.server->pause.paused) ||
           (sim.def.config.lockstep && sim.server->pause.paused);
}

static void have_a_bout(void) {
    for (int step = 0; step < STEPS; step++) {
        do_anything();
        run(rng_percent(&dice, 50) ? 0 : rng_below(&dice, 100) / 100.0);
    }
    for (seat *each = seats; each < seats + SEATS; each++)
        each->line.cut = false;
    run(2);
    double end = sim.link.now + 10;
    for (const seat *seat = seats; seat < seats + SEATS; seat++)
        for (; !is_in_the_match(seat->client); run(0.1))
            assert_true(sim.link.now < end);
}

static void calm_down(void) {
    sim_command("set voting no");
    sim_command("mode sandbox");
    run(12); /* Lockstep is slow on this link, and its delayed spectators later still. */
}

TEST(it_all_comes_right_in_the_end) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        sim_tear_down(NULL);
        sim_set_up(NULL);
        host(seed);
        for (int bout = 0; bout < BATCHES; bout++)
            have_a_bout();
        calm_down();
        assert_int_equal(sim.server->sessions->stats.departures[DISCONNECT_BAD_MESSAGE], 0);
        assert_int_equal(sim.server->sessions->stats.refusals[DISCONNECT_BAD_MESSAGE], 0);
        for (const seat *seat = seats; seat < seats + SEATS; seat++)
            check_client(seat->client);
        assert_int_equal(sim.server->rounds->players + sim.server->rounds->spectators, SEATS);
        assert_int_equal(rounds_world(sim.server->rounds)->match.players,
                         sim.server->rounds->players + sim.server->rounds->bots.all.count);
        assert_true(replay_writer_close(match_recorder.writer, &why));
        recording_close(&sim.server->rounds->recording);
        check_replay("server.replay");
        check_replay("client.replay");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {SIM_TEST(it_all_comes_right_in_the_end)};
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
