/* What is played back is what the server had. */
#include <string.h>

#include "client/replay/client_recorder.h"
#include "client/replay/playback.h"
#include "common/replay/writer.h"
#include "server/core/rounds/rounds.h"
#include "server/game/describe.h"
#include "tests/support/arena.h"
#include "tests/support/recorded_match.h"
#include "tests/support/scratch.h"
#include "tests/support/sim_match.h"

/* One tick of a world, taken without the recorder's help. */
typedef struct moment {
    int32_t tick;
    match_state match;
    rules rules;
    int map_width;
    LIST(replay_entity) entities, pieces;
    LIST(shot_state) shots;
    LIST(standing) standings;
    LIST(event) events;
} moment;

static LIST(moment) history;
static problem why;

static void remember(const world *world, int64_t first_event) {
    moment now = {world->tick, world->match, world->rules, .map_width = world_map(world)->width};
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *each = world_entity(world, i);
        if (each->kind == KIND_PIECE)
            LIST_PUSH(now.pieces, (replay_entity){.state = describe_entity(world, each)});
        else
            LIST_PUSH(now.entities,
                      (replay_entity){describe_entity(world, each), describe_intent(each)});
    }
    for (int i = 0; i < world->projectile_count; i++)
        LIST_PUSH(now.shots, describe_shot(world, &world->projectiles[i]));
    for (int i = 0; i < world->match.players; i++)
        LIST_PUSH(now.standings, describe_standing(world_player(world, i)));
    for (int64_t i = first_event; i < world->event_count; i++)
        LIST_PUSH(now.events, *world_event(world, i));
    LIST_PUSH(history, now);
}

static int set_up(void **state) {
    return scratch_enter(state) || sim_set_up(state);
}

static int tear_down(void **state) {
    for (int i = 0; i < history.count; i++) {
        free(history.items[i].entities.items);
        free(history.items[i].pieces.items);
        free(history.items[i].shots.items);
        free(history.items[i].standings.items);
        free(history.items[i].events.items);
    }
    history.count = 0;
    return sim_tear_down(state) || scratch_leave(state);
}

#define assert_same_list(a, b)                                                                     \
    do {                                                                                           \
        assert_int_equal((a).count, (b).count);                                                    \
        assert_memory_equal((a).items, (b).items, (size_t)(a).count * sizeof *(a).items);          \
    } while (0)

static void check_frame(replay *source, const replay_frame *frame) {
    const moment *then = &history.items[frame->time];
    const replay_chapter *chapter = replay_chapter_of(source, frame, &why);
    assert_int_equal(frame->head.tick, then->tick);
    assert_memory_equal(&frame->head.match, &then->match, sizeof then->match);
    assert_memory_equal(&chapter->rules, &then->rules, sizeof then->rules);
    assert_int_equal(chapter->terrain->map.width, then->map_width);
    assert_same_list(frame->entities, then->entities);
    assert_same_list(frame->pieces, then->pieces);
    assert_same_list(frame->standings, then->standings);
    assert_same_list(frame->events, then->events);
    assert_int_equal(frame->shots.count, then->shots.count);
    for (int i = 0; i < then->shots.count; i++) {
        shot_state shot = replay_shot_at(&frame->shots.items[i], frame->head.tick);
        assert_memory_equal(&shot, &then->shots.items[i], sizeof shot);
    }
}

static void check_scene(const scene *scene, const moment *then) {
    int on_map = 0, public = 0;
    for (int i = 0; i < then->pieces.count; i++) {
        const entity_state *real = &then->pieces.items[i].state;
        if (!(real->status & STATUS_HIDDEN))
            assert_memory_equal(&scene->pieces.items[public ++].state, real, sizeof *real);
    }
    assert_int_equal(scene->pieces.count, public);
    for (int i = 0; i < then->entities.count; i++) {
        const replay_entity *real = &then->entities.items[i];
        if (real->state.status & STATUS_OUT)
            continue;
        const scene_entity *shown = &scene->entities.items[on_map++];
        assert_memory_equal(&shown->state, &real->state, sizeof real->state);
        assert_memory_equal(&shown->intent, &real->intent, sizeof real->intent);
        assert_true(vec2_equal(point_to_vec2(shown->position), real->state.pose.position));
    }
    assert_int_equal(scene->entities.count, on_map);
    assert_int_equal(scene->shots.count, then->shots.count);
    for (int i = 0; i < then->shots.count; i++)
        assert_near(
            point_distance(scene->shots.items[i].position, point_of(then->shots.items[i].position)),
            0, 0.001);
    assert_memory_equal(&scene->head.match, &then->match, sizeof then->match);
}

static void check_file(const char *file) {
    replay *source = replay_open(file, &why);
    replay_frame frame = {0};
    scene scene = {0};
    playback *playback = playback_open(file, &scene, &why);
    assert_int_equal(replay_summarize(source)->ticks, history.count);
    for (int time = 0; time < history.count; time++) {
        assert_int_equal(replay_read(source, &frame, &why), REPLAY_FRAME);
        assert_int_equal(frame.time, time);
        check_frame(source, &frame);
        check_scene(&scene, &history.items[time]);
        playback_advance(playback, 1);
    }
    assert_int_equal(replay_read(source, &frame, &why), REPLAY_END);
    for (int i = 0; i < history.count; i++) {
        int32_t time = i * 7919 % history.count;
        assert_int_equal(replay_seek(source, time, &frame, &why), REPLAY_FRAME);
        assert_int_equal(frame.time, time);
        check_frame(source, &frame);
        playback_seek(playback, time);
        check_scene(&scene, &history.items[time]);
    }
    playback_close(playback);
    scene_free(&scene);
    replay_frame_free(&frame);
    replay_close(source);
}

static int64_t record_bots(mode_id mode, const char *changes, int ticks) {
    recorded_match match;
    recorded_match_begin(&match, &(spool_def){.path = "a.replay"}, mode, NULL, 6, changes);
    for (int64_t events = 0; history.count < ticks; events = match.world->event_count) {
        recorded_match_run(&match, 1);
        remember(match.world, events);
    }
    int64_t kills = match.world->kills;
    assert_true(recorded_match_end(&match, &why));
    return kills;
}

static replay_summary summary_of(const char *file) {
    replay *source = replay_open(file, &why);
    replay_summary summary = *replay_summarize(source);
    replay_close(source);
    return summary;
}

TEST(a_fight_is_the_same_in_order_and_after_a_seek_to_every_tick) {
    int64_t kills = record_bots(MODE_TEAMS, "health=30 pickup_time=1", 400);
    check_file("a.replay");
    assert_true(kills > 0);
    assert_int_equal(summary_of("a.replay").kills, kills);
}

TEST(so_is_a_boss_with_its_bullets) {
    int64_t kills = record_bots(
        MODE_WAVES, "first_wave=5 wave_break=0.1 pickup_time=1 blaster_damage=7 charged_damage=36",
        420);
    check_file("a.replay");
    assert_true(history.items[history.count - 1].match.boss_phase > 0);
    assert_int_equal(summary_of("a.replay").kills, kills);
}

static void serve_ticks(int ticks) {
    for (int i = 0; i < ticks; i++) {
        const world *world = rounds_world(sim.server->rounds);
        int64_t events = world->tick == sim.server->rounds->match->began ? 0 : world->event_count;
        server_tick(sim.server, sim.server->sessions->clock.now + 1.0 / TICK_HZ);
        remember(world, events);
    }
}

TEST(a_server_records_a_chapter_for_each_round_and_change_of_rules) {
    sim_add_hosted_map(sim_open_floor(20, 12));
    sim_add_hosted_map(sim_open_floor(24, 12));
    sim_set("mode=deathmatch");
    sim_set("bots=4");
    sim_set("record=a.replay");
    assert_true(recording_open(&sim.def.rounds.recording, &sim.def.config, &why));
    sim_host();
    serve_ticks(70);
    rounds_world(sim.server->rounds)->rules.walk_speed++;
    serve_ticks(1);
    sim_command("map");
    serve_ticks(70);
    recording_close(&sim.server->rounds->recording);
    check_file("a.replay");
    assert_int_equal(summary_of("a.replay").chapters, 3);
}

TEST(a_scene_moves_evenly_between_ticks_and_has_each_event_once_at_any_speed) {
    record_bots(MODE_DEATHMATCH, "health=30", 300);
    int expected = 0;
    for (int time = 1; time < history.count; time++)
        expected += history.items[time].events.count;
    scene scene = {0};
    playback *playback = playback_open("a.replay", &scene, &why);
    static const double speeds[] = {0.25, 1, 8.3};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        int stored = 0, fired = 0;
        for (playback_seek(playback, 0); playback_get_status(playback)->time < history.count - 1;) {
            playback_advance(playback, speeds[i]);
            for (int j = 0; j < scene.event_count; j++) {
                stored += scene.events[j].type < EVENT_FIRED;
                fired += scene.events[j].type == EVENT_FIRED;
            }
        }
        assert_int_equal(stored, expected);
        assert_true(fired > 0);
    }
    playback_seek(playback, 20.5);
    point from = point_of(history.items[20].entities.items[0].state.pose.position);
    point to = point_of(history.items[21].entities.items[0].state.pose.position);
    assert_true(scene.cut && point_distance(from, to) > 0.01);
    assert_near(point_distance(scene.entities.items[0].position, point_lerp(from, to, 0.5F)), 0,
                1e-4);
    playback_close(playback);
    scene_free(&scene);
}

TEST(a_client_records_what_the_server_had_and_nothing_that_it_predicted) {
    sim_set("bots=2");
    sim_host();
    sim_client *ada = sim_join("ada");
    client_recorder recorder = {.writer =
                                    replay_writer_open(&(spool_def){.path = "a.replay"}, &why)};
    net_client_steer(ada->client, &(input){.move = {MOVE_FULL, 0}});
    net_client_say(ada->client, "hello", false);
    remember(rounds_world(sim.server->rounds), rounds_world(sim.server->rounds)->event_count);
    SIM_FOR(2) {
        const world *world = rounds_world(sim.server->rounds);
        if (world->tick != history.items[history.count - 1].tick)
            remember(world, world->event_count);
        if (ada->drew)
            client_recorder_update(&recorder, ada->client);
    }
    assert_true(replay_writer_close(recorder.writer, &why));

    replay *source = replay_open("a.replay", &why);
    replay_frame frame = {0};
    int compared = 0, lines = 0;
    while (replay_read(source, &frame, &why) == REPLAY_FRAME) {
        int index = frame.head.tick - history.items[0].tick;
        lines += frame.chat.count;
        assert_string_equal(replay_frame_name(&frame, frame.head.viewpoint), "ada");
        for (int i = 0; index > 0 && i < frame.entities.count; i++)
            for (int j = 0; j < history.items[index].entities.count; j++) {
                const entity_state *real = &history.items[index].entities.items[j].state;
                if (real->id != frame.entities.items[i].state.id || real->kind != KIND_CHARACTER)
                    continue;
                assert_memory_equal(&frame.entities.items[i].state, real, sizeof *real);
                compared++;
            }
    }
    assert_true(compared >= 50);
    assert_int_equal(lines, 1);
    assert_between(replay_summarize(source)->ticks, 115, 125);
    replay_frame_free(&frame);
    replay_close(source);
}

#define REPLAY_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

TEST(the_timeline_marks_captures_apart_from_kills) {
    enum { SLICES = 5, SLICE_TICKS = 4 * TICK_HZ };
    static const event happened[SLICES] = {{EVENT_OBJECTIVE, .detail = PIECE_TAKEN},
                                           {EVENT_OBJECTIVE, .detail = PIECE_SCORED},
                                           {EVENT_KILL, .subject = 1},
                                           {EVENT_OBJECTIVE, .detail = PIECE_CAPTURED},
                                           {EVENT_DASH, .actor = 1}};
    terrain *floor = sim_open_floor(8, 8);
    replay_writer *writer =
        replay_writer_open(&(spool_def){"marks.replay", .blocking = true}, &why);
    replay_writer_begin_chapter(writer, &(replay_chapter){.mode = modes[MODE_CAPTURE]->info,
                                                          .rules = rules_default(),
                                                          .terrain = floor});
    for (int tick = 0; tick < SLICES * SLICE_TICKS; tick++) {
        replay_frame *frame = replay_writer_frame(writer);
        frame->head.tick = tick;
        if (tick % SLICE_TICKS == SLICE_TICKS / 2)
            LIST_PUSH(frame->events, happened[tick / SLICE_TICKS]);
        replay_writer_commit(writer);
    }
    assert_true(replay_writer_close(writer, &why));
    replay *source = replay_open("marks.replay", &why);
    replay_slice slices[SLICES];
    replay_timeline(source, slices, SLICES);
    for (int i = 0; i < SLICES; i++) {
        assert_int_equal(slices[i].captures, i % 2);
        assert_int_equal(slices[i].kills, i == 2);
    }
    replay_close(source);
    terrain_destroy(floor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        REPLAY_TEST(a_fight_is_the_same_in_order_and_after_a_seek_to_every_tick),
        REPLAY_TEST(so_is_a_boss_with_its_bullets),
        REPLAY_TEST(a_server_records_a_chapter_for_each_round_and_change_of_rules),
        REPLAY_TEST(a_scene_moves_evenly_between_ticks_and_has_each_event_once_at_any_speed),
        REPLAY_TEST(a_client_records_what_the_server_had_and_nothing_that_it_predicted),
        REPLAY_TEST(the_timeline_marks_captures_apart_from_kills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
