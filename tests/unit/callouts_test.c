/* Who is told of a ping or an emote, and what it tells them. */
#include "client/replay/playback.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/sim_match.h"
#include "tests/support/terrains.h"

static sim_client *ada, *foe, *ally, *eye;

static void host_teams(void) {
    if (sim.def.rounds.rotation.entries.count == 0)
        sim_add_hosted_map(sim_open_floor(100, 20));
    sim_set("mode=teams");
    sim_set("warmup_time=0");
    sim_host();
    ada = sim_join("ada");
    foe = sim_join("foe");
    ally = sim_join("ally");
    eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    assert_true(sim_character(ada)->team == sim_character(ally)->team);
}

static void call(const sim_client *speaker, callout asked) {
    net_client_send_social(speaker->client, &(social_message){SOCIAL_CALLOUT, .callout = asked});
    sim_run(0.1);
}

/* The last that it is showing, or one of no kind. */
static callout last_of(const scene *scene) {
    return scene->callouts.count ? scene->callouts.items[scene->callouts.count - 1].callout
                                 : (callout){.kind = -1};
}

TEST(a_ping_reaches_only_the_team_and_an_emote_everyone_with_no_place) {
    sim_set("spectator_delay=0");
    host_teams();
    call(ada,
         (callout){CALLOUT_PLACE, sim_id(foe), .place = {FIXED(3), FIXED(900)}, .name = "foe"});
    callout heard = last_of(&ally->scene);
    assert_true(heard.kind == CALLOUT_PLACE && heard.from == sim_id(ada));
    assert_string_equal(heard.name, "ada");
    assert_true(heard.place.x == FIXED(3) && heard.place.y < FIXED(20));
    assert_int_equal(foe->scene.callouts.count + eye->scene.callouts.count, 0);
    call(ada, (callout){CALLOUT_GG, .place = {FIXED(3), FIXED(3)}});
    assert_true(last_of(&foe->scene).kind == CALLOUT_GG && last_of(&eye->scene).kind == CALLOUT_GG);
    assert_true(vec2_is_zero(last_of(&foe->scene).place));
    sim_run(7);
    assert_int_equal(ally->scene.callouts.count, 0);
}

static callout ping_foe(void) {
    call(ada, (callout){CALLOUT_ENEMY, .target = sim_id(foe), .place = {FIXED(1), 0}});
    return last_of(&ally->scene);
}

TEST(an_enemy_that_is_far_or_hidden_cannot_be_found_by_pinging_it) {
    sim_add_hosted_map(terrain_from_rows("~~~~~~~~..........................................\n"));
    host_teams();
    sim_place(ally, (cell){30, 0});
    sim_place(ada, (cell){15, 0});
    sim_place(foe, (cell){20, 0});
    callout heard = ping_foe();
    assert_true(heard.kind == CALLOUT_ENEMY && heard.target == sim_id(foe));
    assert_true(vec2_equal(heard.place, sim_character(foe)->pose.position));
    static const cell unseen[] = {{48, 0}, {0, 0}};
    for (int i = 0; i < COUNT_OF(unseen); i++) {
        sim_place(foe, unseen[i]);
        sim_run(4);
        heard = ping_foe();
        assert_true(heard.kind == CALLOUT_PLACE && !heard.target && heard.place.x == FIXED(1));
    }
}

TEST(the_muted_the_ignored_and_a_flood_are_not_heard) {
    host_teams();
    sim_say(ally, "/ignore ada");
    call(ada, (callout){.kind = CALLOUT_HELLO});
    assert_true(ally->scene.callouts.count == 0 && foe->scene.callouts.count == 1);
    sim_command("mute ada");
    sim_run(4);
    call(ada, (callout){.kind = CALLOUT_HELLO});
    assert_int_equal(foe->scene.callouts.count, 0);
    int heard = 0;
    for (int i = 0; i < 10; i++) {
        call(ally, (callout){CALLOUT_PLACE, .place.x = i + 1});
        heard += last_of(&ada->scene).place.x == i + 1;
    }
    assert_int_equal(heard, 4);
}

TEST(a_delayed_spectator_is_told_as_late_as_it_watches) {
    sim_set("spectator_delay=3");
    sim_add_hosted_map(sim_open_floor(30, 20));
    host_teams();
    sim_run(4);
    call(ada, (callout){.kind = CALLOUT_HELP});
    SIM_FOR(2.8)
    assert_int_equal(eye->scene.callouts.count, 0);
    sim_run(0.3);
    assert_int_equal(last_of(&eye->scene).kind, CALLOUT_HELP);
}

TEST(a_bot_on_the_team_assents_and_goes_to_a_ping_and_the_delayed_match_agrees) {
    sim_add_hosted_map(sim_open_floor(120, 20));
    sim_set("mode=waves");
    sim_set("warmup_time=5");
    sim_set("bots=1");
    sim_set("spectator_delay=1");
    sim_host();
    ada = sim_join("ada");
    rounds *rounds = sim.server->rounds;
    const entity *bot = world_find(rounds_world(rounds), rounds->bots.all.items[0].character);
    vec2 place = {bot->pose.position.x +
                      (bot->pose.position.x > FIXED(60) ? -FIXED(35) : FIXED(35)),
                  FIXED(2.5)};
    call(ada, (callout){CALLOUT_PLACE, .place = place});
    assert_true(last_of(&ada->scene).kind == CALLOUT_YES && last_of(&ada->scene).from == bot->id);
    double pinged_at = sim.link.now;
    SIM_UNTIL(vec2_within(bot->pose.position, place, FIXED(2)));
    assert_true(sim.link.now < pinged_at + 12);
    int32_t tick = rounds_world(rounds)->tick;
    vec2 there = bot->pose.position;
    SIM_UNTIL(rounds->delayed->match->world->tick == tick);
    assert_true(
        vec2_equal(world_find(rounds->delayed->match->world, bot->id)->pose.position, there));
}

TEST(a_replay_has_the_pings_and_the_report) {
    void *folder;
    problem why;
    scratch_enter(&folder);
    sim_set("record=server.replay");
    sim_set("time_limit=2");
    sim_set("overtime=0");
    assert_true(recording_open(&sim.def.rounds.recording, &sim.def.config, &why));
    host_teams();
    call(ada, (callout){CALLOUT_PLACE, .place = {FIXED(3), FIXED(4)}});
    SIM_UNTIL(ada->scene.report);
    sim_run(0.5);
    recording_close(&sim.server->rounds->recording);

    scene shown = {0};
    playback *playback = playback_open("server.replay", &shown, &why);
    assert_true(playback && !shown.report);
    playback_advance(playback, 2 * TICK_HZ);
    callout heard = last_of(&shown), live = last_of(&ada->scene);
    assert_memory_equal(&heard, &live, sizeof live);
    playback_seek(playback, playback_get_status(playback)->last);
    assert_true(shown.report && shown.report->count == 3);
    assert_memory_equal(shown.report->rows, ada->scene.report->rows, 3 * sizeof(report_row));
    playback_close(playback);
    scene_free(&shown);
    scratch_leave(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(a_ping_reaches_only_the_team_and_an_emote_everyone_with_no_place),
        SIM_TEST(an_enemy_that_is_far_or_hidden_cannot_be_found_by_pinging_it),
        SIM_TEST(the_muted_the_ignored_and_a_flood_are_not_heard),
        SIM_TEST(a_delayed_spectator_is_told_as_late_as_it_watches),
        SIM_TEST(a_bot_on_the_team_assents_and_goes_to_a_ping_and_the_delayed_match_agrees),
        SIM_TEST(a_replay_has_the_pings_and_the_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
