/* A tile, a rule, the map or the settings change under those who play, watch and record. */
#include <arpa/inet.h>
#include <glob.h>

#include "client/replay/client_recorder.h"
#include "client/replay/playback.h"
#include "common/map/teleporters.h"
#include "common/program/user_data.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/sim_match.h"

static const cell spot = {9, 9};
static sim_client *ada;
static problem why;

static int set_up(void **state) {
    return scratch_enter(state) || sim_set_up(state);
}

static int tear_down(void **state) {
    return sim_tear_down(state) || scratch_leave(state);
}

static void host(void) {
    sim.link.conditions.round_trip = 0.1;
    sim_add_hosted_map(sim_open_floor(30, 20));
    sim_add_hosted_map(sim_open_floor(12, 10));
    assert_true(recording_open(&sim.def.rounds.recording, &sim.def.config, &why));
    sim_host();
    ada = sim_join("ada");
    sim_place(ada, (cell){1, 1});
}

static bool has_wall(const scene *scene) {
    return tilemap_is_wall(&scene->terrain->map, spot);
}

TEST(a_newcomer_has_a_tile_and_a_rule_at_once_and_a_delayed_spectator_in_time) {
    sim_set("spectator_delay=3");
    host();
    sim_run(3);
    sim_command("tile wall 9 9");
    sim_command("set health 30");
    double changed_at = sim.link.now;
    const sim_client *bob = sim_join("bob"),
                     *spectator = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    assert_true(has_wall(&bob->scene) && bob->scene.rules->health == 30);
    assert_true(!has_wall(&spectator->scene) && spectator->scene.rules->health == 100);
    SIM_UNTIL(spectator->drew && has_wall(&spectator->scene));
    assert_between(sim.link.now - changed_at, 3, 3.5);
    assert_int_equal(spectator->scene.rules->health, 30);
}

TEST(a_player_who_holds_a_charge_goes_on_holding_it) {
    host();
    net_client_steer(ada->client, &(input){.buttons = BUTTON_FIRE, .aim = DEGREES(45)});
    sim_run(1);
    int32_t shots = sim_character(ada)->body.weapon.shots;
    const char *const changes[] = {"set health 30", "tile wall 9 9"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        sim_command(changes[i]);
        SIM_FOR(1) {
            assert_int_equal(sim_character(ada)->body.weapon.shots, shots);
            assert_int_equal(sim_character(ada)->pose.heading, DEGREES(45));
        }
    }
    assert_int_equal(ada->status->matches, 2);
}

/* A second each of the first map, the tile, the rule, and the second map. */
static void change_everything(client_recorder *recorder) {
    const char *const changes[] = {"status", "tile wall 9 9", "set health 30", "map"};
    for (int i = 0; i < COUNT_OF(changes); i++) {
        sim_command(changes[i]);
        SIM_FOR(1) {
            if (ada->updated)
                client_recorder_update(recorder, ada->client);
        }
    }
}

static void check_every_change(const char *file) {
    static const struct {
        int width, health;
        bool wall;
    } stages[] = {{30, 100, false}, {30, 100, true}, {30, 30, true}, {12, 30, false}};
    scene scene = {0};
    playback *playback = playback_open(file, &scene, &why);
    const playback_status *state = playback_get_status(playback);
    assert_int_equal(replay_summarize(state->source)->chapters, 3);
    int32_t built = -1;
    for (int i = 0; i < 2 * state->last; i++) {
        int match_before = scene.match;
        const terrain *ground_before = scene.terrain;
        if (i < state->last)
            playback_advance(playback, 1);
        else
            playback_seek(playback, i * 7919 % state->last);
        if (built < 0 && has_wall(&scene))
            built = state->frame->time;
        int stage = state->frame->chapter - (built < 0 || state->frame->time < built);
        assert_int_equal(scene.terrain->map.width, stages[stage].width);
        assert_int_equal(scene.rules->health, stages[stage].health);
        assert_int_equal(has_wall(&scene), stages[stage].wall);
        assert_true(scene.terrain == ground_before || scene.match != match_before);
    }
    assert_true(built >= TICK_HZ - 10);
    assert_string_equal(state->damage.text, "");
    playback_close(playback);
    scene_free(&scene);
}

static int chapters_in(const char *file) {
    replay *source = replay_open(file, &why);
    assert_true(replay_summarize(source)->complete);
    int chapters = replay_summarize(source)->chapters;
    replay_close(source);
    return chapters;
}

TEST(every_recording_has_each_change_in_order_and_after_a_seek) {
    sim_set("record=server.replay");
    sim_set("record_folder=rounds");
    host();
    client_recorder recorder = {
        .writer = replay_writer_open(&(spool_def){.path = "client.replay"}, &why)};
    change_everything(&recorder);
    assert_true(replay_writer_close(recorder.writer, &why));
    recording_close(&sim.server->rounds->recording);
    check_every_change("server.replay");
    check_every_change("client.replay");

    glob_t rounds;
    assert_int_equal(glob("rounds/*", 0, NULL, &rounds), 0);
    assert_int_equal(rounds.gl_pathc, 2);
    assert_int_equal(chapters_in(rounds.gl_pathv[0]) * chapters_in(rounds.gl_pathv[1]), 2);
    globfree(&rounds);
}

TEST(the_sample_of_format_2_has_its_kinds_of_cell_and_their_changes) {
    scene scene = {0};
    playback *playback = playback_open(SAMPLES "replay/format2.replay", &scene, &why);
    const playback_status *status = playback_get_status(playback);
    const tilemap *map = &scene.terrain->map;
    const cell crate = {3, 1};
    teleporters list;
    teleporters_list(map, &list);
    assert_int_equal(replay_summarize(status->source)->format, 2);
    assert_true(cell_equal(teleporters_exit(&list, (cell){1, 1}), (cell){6, 4}));
    assert_true(map->markers.count == 3 && map->markers.items[1].team == TEAM_B);
    assert_int_equal(tilemap_kind(map, (cell){4, 2}), CELL_CONVEYOR_DOWN);
    playback_seek(playback, status->last);
    assert_int_equal(tilemap_kind(map, crate), CELL_STEAM);
    assert_int_equal(tilemap_tile(map, map->layers, crate), tile_at(3, 1));
    playback_seek(playback, 0);
    assert_int_equal(tilemap_kind(map, crate), CELL_CRATE);
    playback_close(playback);
    scene_free(&scene);
}

static file_path chat_in(const char *file) {
    replay *source = replay_open(file, &why);
    replay_frame frame = {0};
    file_path all = {""};
    while (replay_read(source, &frame, &why) == REPLAY_FRAME)
        for (int i = 0; i < frame.chat.count; i++)
            all = file_path_of("%s%s;", all.text, frame.chat.items[i].text);
    replay_frame_free(&frame);
    replay_close(source);
    return all;
}

TEST(what_is_said_to_everyone_while_a_map_loads_is_recorded) {
    sim_set("record=server.replay");
    host();
    client_recorder recorder = {
        .writer = replay_writer_open(&(spool_def){.path = "client.replay"}, &why)};
    sim_command("map");
    sim_command("say New map");
    net_client_say(ada->client, "at last", false);
    SIM_FOR(1) {
        if (ada->updated)
            client_recorder_update(&recorder, ada->client);
    }
    assert_true(replay_writer_close(recorder.writer, &why));
    recording_close(&sim.server->rounds->recording);
    assert_string_equal(chat_in("client.replay").text, "New map;at last;");
    assert_string_equal(chat_in("server.replay").text, "New map;at last;");
}

static void host_from_file(void) {
    static const config_sources sources = {.file = "server.ini"};
    scratch_write("one.csv", "_,_,_,_\n_,_,_,_\n");
    scratch_write("two.csv", "_,_,_\n_,_,_\n");
    scratch_write("server.ini", "rotation = one.csv, two.csv\nbans = bans.json\n");
    sim.def.sources = &sources;
    sim.def.bans.file = file_path_of("bans.json");
    assert_true(config_load(&sources, &sim.def.config, &why) &&
                rotation_load(&sim.def.rounds.rotation, &sim.def.config, &why));
    sim_host();
    ada = sim_join("ada");
}

TEST(a_reload_keeps_those_who_are_playing_whatever_it_asks_of_newcomers) {
    host_from_file();
    const sim_client *bob = sim_join("bob");
    entity_id before = sim_id(ada);
    sim_say(ada, "/vote two");
    scratch_write("server.ini", "rotation = one.csv\npassword = sesame\nmax_players = 1\n"
                                "health = 30\nbans = bans.json\n");
    sim_command("reload");
    const sim_client *cy = sim_arrive((net_client_def){.name = "cy"});
    sim_run(1);
    assert_int_equal(cy->status->refusal, NET_CLIENT_NEEDS_PASSWORD);
    assert_true(sim_id(ada) == before && bob->scene.rules->health == 30);
    sim_command("map");
    sim_run(1);
    assert_true(sim.server->rounds->players == 2 && bob->scene.terrain->map.width == 4);
}

TEST(a_ban_that_a_reload_brings_sends_away_one_who_is_playing) {
    host_from_file();
    scratch_write("bans.json", "{\"format\": 1, \"bans\": {\"127.0.0.1\": \"ada\"}}");
    sim_command("reload");
    sim_run(1);
    assert_contains(ada->status->reason.text, "has banned");
}

#define LIVE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

TEST(the_match_goes_on_while_a_ban_waits_for_its_file) {
    sim.def.bans.file = file_path_of("bans.json");
    sim.def.host_token = "token";
    sim_host();
    sim_client *host = sim_join_as((net_client_def){.name = "host", .host_token = "token"});
    int lock = user_data_lock("bans.json", &(problem){""});
    assert_string_equal(sim_say(host, "/ban 192.0.2.1"), "");
    assert_non_null(bans_find(&sim.server->admission.bans, inet_addr("192.0.2.1"), "", 0));
    user_data_unlock(lock);
    while (!bans_await_saving(&sim.server->admission.bans, 1))
        continue;
    sim_run(0.5);
    assert_string_equal(sim_last_heard(host), "banned 192.0.2.1");
    assert_true(file_exists("bans.json"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LIVE_TEST(a_newcomer_has_a_tile_and_a_rule_at_once_and_a_delayed_spectator_in_time),
        LIVE_TEST(a_player_who_holds_a_charge_goes_on_holding_it),
        LIVE_TEST(every_recording_has_each_change_in_order_and_after_a_seek),
        cmocka_unit_test(the_sample_of_format_2_has_its_kinds_of_cell_and_their_changes),
        LIVE_TEST(what_is_said_to_everyone_while_a_map_loads_is_recorded),
        LIVE_TEST(a_reload_keeps_those_who_are_playing_whatever_it_asks_of_newcomers),
        LIVE_TEST(a_ban_that_a_reload_brings_sends_away_one_who_is_playing),
        LIVE_TEST(the_match_goes_on_while_a_ban_waits_for_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
