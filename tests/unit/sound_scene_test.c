/* What a scene sounds like, mixed here without a device. Every effect is the same plain tone. */
#include "client/ui/sound/scene_audio.h"

#include <string.h>

#include "server/game/mode.h"
#include "tests/support/check.h"

enum { ME = 1, FOE = 2, BYSTANDER = 3, FRAME = SOUND_RATE / 60, TONE_FRAMES = 30 * FRAME };

static const point here = {50, 50};
static const rules defaults = {.health = 100, .charge_full = 120};

static stereo tone[TONE_FRAMES], output[FRAME];
static scene_entity entity_anims[3];
static scene test_scene;
static scene_audio audio;
static mixer test_mixer;

static scene_entity character_at(entity_id id, float east) {
    return (scene_entity){.state.id = id, .position = {here.x + east, here.y}, .own = id == ME};
}

/* Runs a frame, and gives the peak in each ear. */
static stereo hear_all(const event *event, int count) {
    test_scene.events = event;
    test_scene.event_count = count;
    scene_audio_update(&audio, &test_mixer, &test_scene, here);
    memset(output, 0, sizeof output);
    mixer_render(&test_mixer, output, FRAME);
    stereo peak = {0};
    for (int i = 0; i < FRAME; i++)
        peak = (stereo){fmaxf(peak.left, fabsf(output[i].left)),
                        fmaxf(peak.right, fabsf(output[i].right))};
    return peak;
}

static stereo hear(event event) {
    return hear_all(&event, 1);
}

static stereo pass_frames(int count) {
    while (--count > 0)
        hear_all(NULL, 0);
    return hear_all(NULL, 0);
}

static void begin(mode_id kind) {
    test_mixer = (mixer){.effects_gain = 1};
    audio = (scene_audio){0};
    for (int i = 0; i < TONE_FRAMES; i++)
        tone[i].left = tone[i].right = 0.5F * sinf(TURN * (float)i / 100);
    for (int i = 0; i < SFX_COUNT; i++)
        test_mixer.clips[i] = (clip){tone, TONE_FRAMES};
    entity_anims[0] = character_at(ME, 0);
    entity_anims[1] = character_at(FOE, 5);
    test_scene = (scene){.elapsed = 1 / 60.0F,
                         .rules = &defaults,
                         .mode = &modes[kind]->info,
                         .head.match.phase = PHASE_PLAYING,
                         .head.own = {.standing.id = ME, .health = 100},
                         .own = &entity_anims[0],
                         .entities = {.items = entity_anims, .count = 2}};
    pass_frames(1);
}

static event shot_at(entity_id shooter, float east, float south) {
    return (event){EVENT_FIRED, .position = point_to_vec2((point){here.x + east, here.y + south}),
                   .actor = shooter};
}

static stereo hear_alone(event event) {
    begin(MODE_DEATHMATCH);
    return hear(event);
}

static int count_of(sfx_id sfx) {
    int count = 0;
    for (int i = 0; i < VOICE_SLOTS; i++)
        count += test_mixer.slots[i].stage == VOICE_SOUNDING && test_mixer.slots[i].sfx == sfx;
    return count;
}

static int count_all(void) {
    int count = 0;
    for (sfx_id sfx = 0; sfx < SFX_COUNT; sfx++)
        count += count_of(sfx);
    return count;
}

static int cycles_in_output(void) {
    int count = 0;
    for (int i = 1; i < FRAME; i++)
        count += output[i - 1].left < 0 && output[i].left >= 0;
    return count;
}

TEST(left_is_left_and_right_is_right) {
    stereo west = hear_alone(shot_at(FOE, -10, 0)), east = hear_alone(shot_at(FOE, 10, 0));
    stereo north = hear_alone(shot_at(FOE, 0, -10));
    assert_true(west.left > 1.5F * west.right);
    assert_true(east.right > 1.5F * east.left);
    assert_true(north.left > 0 && north.left == north.right);
}

TEST(far_is_quiet_and_beyond_the_view_is_silent) {
    float nearer = 1;
    for (int distance = 4; distance <= 24; distance += 4) {
        float peak = hear_alone(shot_at(FOE, 0, (float)distance)).left;
        assert_true(peak > 0 && peak < nearer);
        nearer = peak;
    }
    assert_true(hear_alone(shot_at(FOE, 0, 40)).left == 0);
}

TEST(ones_own_shot_is_loud_and_central_wherever_the_camera_is) {
    stereo own = hear_alone(shot_at(ME, -8, 0));
    assert_true(own.left == own.right);
    assert_true(own.left > hear_alone(shot_at(FOE, 0, 0)).left);
}

TEST(a_blow_is_heard_from_the_side_it_came_from) {
    stereo eastward = hear_alone((event){EVENT_HIT, .actor = FOE, .subject = ME, .detail = 0});
    assert_true(eastward.left > 1.5F * eastward.right);
}

TEST(hits_and_kills_tell_the_player_what_part_it_had) {
    static const struct {
        event event;
        sfx_id only_then;
    } cases[] = {{{EVENT_HIT, .actor = ME, .subject = FOE}, SFX_HIT_GIVEN},
                 {{EVENT_HIT, .actor = FOE, .subject = ME}, SFX_HIT_TAKEN},
                 {{EVENT_KILL, .actor = ME, .subject = FOE}, SFX_KILL_GIVEN},
                 {{EVENT_KILL, .actor = FOE, .subject = ME}, SFX_DEATH},
                 {{EVENT_EXPLOSION, .actor = ME, .subject = FOE}, SFX_SCORED}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        hear_alone(cases[i].event);
        for (int other = 0; other < COUNT_OF(cases); other++)
            assert_int_equal(count_of(cases[other].only_then), other == i);
    }
}

TEST(a_spectator_is_not_mistaken_for_nobody) {
    begin(MODE_DEATHMATCH);
    test_scene.own = NULL;
    test_scene.head.own = (own_state){0};
    hear((event){EVENT_KILL, .position = point_to_vec2(here), .subject = FOE});
    assert_int_equal(count_of(SFX_CHASSIS_RANGER_WRECK), 1);
    assert_int_equal(count_all(), 1);
}

TEST(every_shot_action_and_orb_has_a_sound_of_its_own) {
    static const struct {
        event_type type;
        int first, end;
    } families[] = {{EVENT_FIRED, 0, SHOT_KIND_COUNT},
                    {EVENT_ACTION, 0, ACTION_COUNT},
                    {EVENT_RELEASE, ORB_LIGHTNING, ORB_KIND_COUNT}};
    bool used[SFX_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(families); i++) {
        for (int detail = families[i].first; detail < families[i].end; detail++) {
            hear_alone((event){(int32_t)families[i].type, .position = point_to_vec2(here),
                               .actor = ME, .detail = detail});
            assert_int_equal(count_all(), 1);
            assert_false(used[test_mixer.slots[0].sfx]);
            used[test_mixer.slots[0].sfx] = true;
        }
    }
}

TEST(each_chassis_fires_and_is_wrecked_in_its_own_voice_even_from_out_of_view) {
    for (int chassis = 0; chassis < CHASSIS_COUNT; chassis++)
        for (entity_id shooter = FOE; shooter <= BYSTANDER; shooter++) {
            const chassis_sfx *own = &sfx_of_chassis[chassis];
            begin(MODE_DEATHMATCH);
            entity_anims[1].state.chassis = chassis;
            event shot = shot_at(shooter, 5, 0);
            shot.detail = (int32_t)chassis_defs[chassis]->plain.kind;
            hear(shot);
            assert_int_equal(count_of(own->plain), 1);
            shot.detail = (int32_t)chassis_defs[chassis]->charged.kind;
            shot.shot = 1;
            hear(shot);
            assert_int_equal(count_of(own->charged), 1);
            hear((event){EVENT_KILL, .position = shot.position, .subject = FOE});
            assert_int_equal(count_of(own->wreck), 1);
        }
}

TEST(what_the_map_and_the_chassis_do_is_heard) {
    static const struct {
        event_type type;
        int32_t detail;
        sfx_id sfx;
    } cases[] = {{EVENT_BLAST, CAUSE_SHELL, SFX_SHELL_BURST},
                 {EVENT_BLAST, CAUSE_BARREL, SFX_BARREL_BLAST},
                 {EVENT_BREAK, 0, SFX_CRATE_BREAK},
                 {EVENT_KILL, CAUSE_PIT, SFX_FALL},
                 {EVENT_TELEPORT, 1, SFX_TELEPORT},
                 {EVENT_SHOVE, 0, SFX_SHOVE},
                 {EVENT_MEND, 0, SFX_MEND},
                 {EVENT_SPENT, ORB_RAPID, SFX_ORB_SPENT}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        hear_alone((event){(int32_t)cases[i].type, .position = point_to_vec2(here), .subject = FOE,
                           .detail = cases[i].detail});
        assert_int_equal(count_of(cases[i].sfx), 1);
        assert_int_equal(count_all(), 1);
    }
}

TEST(an_aim_a_shell_and_a_flame_sound_for_as_long_as_they_last) {
    begin(MODE_DEATHMATCH);
    scene_shot shots[] = {
        {SHOT_SHELL, .end = here}, {SHOT_SHELL, .end = here}, {SHOT_FLAME, .end = here}};
    test_scene.shots.items = shots;
    test_scene.shots.count = COUNT_OF(shots);
    entity_anims[1].state.status = STATUS_AIMING;
    pass_frames(60);
    assert_int_equal(count_of(SFX_AIMING), 1);
    assert_int_equal(count_of(SFX_SHELL_FLIGHT), 1);
    assert_int_equal(count_of(SFX_BURNING), 1);
    test_scene.shots.count = entity_anims[1].state.status = 0;
    pass_frames(2);
    assert_int_equal(count_all(), 0);
}

TEST(repeats_differ_a_little) {
    begin(MODE_DEATHMATCH);
    float lowest = INFINITY, highest = -INFINITY;
    for (int i = 0; i < 20; i++) {
        hear(shot_at(ME, 0, 0));
        lowest = fminf(lowest, test_mixer.slots[0].detune);
        highest = fmaxf(highest, test_mixer.slots[0].detune);
        pass_frames(40);
    }
    assert_between(highest - lowest, 0.5, 2);
}

TEST(a_charge_climbs_chimes_once_and_stops_on_release) {
    begin(MODE_DEATHMATCH);
    int32_t *charge = &test_scene.head.own.body.weapon.charge;
    *charge = 5;
    assert_true(pass_frames(1).left == 0);
    *charge = 30;
    pass_frames(3);
    int low = cycles_in_output();
    *charge = 119;
    pass_frames(3);
    assert_true(cycles_in_output() > low + 1);
    *charge = 120;
    pass_frames(1);
    assert_int_equal(count_of(SFX_CHARGE_FULL), 1);
    assert_true(pass_frames(100).left > 0);
    assert_int_equal(count_of(SFX_CHARGE_FULL), 0);
    *charge = 0;
    assert_true(pass_frames(4).left == 0);

    /* A mode or a module may give the player a quicker charge. */
    own_rules_set(&test_scene.head.own.rules, &(rules){.charge_full = 60},
                  RULE_NUMBER(charge_full));
    *charge = 60;
    pass_frames(1);
    assert_int_equal(count_of(SFX_CHARGE_FULL), 1);
}

TEST(a_wind_up_sounds_until_it_is_broken_and_ends_without_a_click) {
    begin(MODE_DEATHMATCH);
    entity_anims[1].state.status = STATUS_WINDING_UP;
    float held = pass_frames(50).right;
    entity_anims[1].state.status = 0;
    assert_between(pass_frames(1).right, held / 2, held);
    assert_true(pass_frames(3).right == 0);
}

TEST(low_health_warns_only_the_living) {
    begin(MODE_DEATHMATCH);
    test_scene.head.own.health = 20;
    pass_frames(50);
    assert_int_equal(count_of(SFX_LOW_HEALTH), 1);
    test_scene.head.own.body.status = STATUS_DEAD;
    pass_frames(1);
    assert_int_equal(count_all(), 0);
}

TEST(a_missile_is_launched_once) {
    begin(MODE_DEATHMATCH);
    entity_anims[2] = (scene_entity){.state = {.id = 9, .kind = KIND_MISSILE, .owner = FOE},
                                     .position = entity_anims[1].position};
    test_scene.entities.count = 3;
    pass_frames(10);
    assert_int_equal(count_of(SFX_MISSILE_LAUNCH), 1);
    assert_true(pass_frames(40).right == 0);
}

static void expect_change(match_state next, sfx_id expected) {
    test_scene.head.match = next;
    pass_frames(1);
    assert_int_equal(count_of(expected), 1);
    pass_frames(40);
    assert_int_equal(count_all(), 0);
}

TEST(each_turn_of_a_round_is_announced_once) {
    begin(MODE_WAVES);
    test_scene.head.match = (match_state){PHASE_WARMUP, .seconds_left = 4};
    assert_true(pass_frames(1).left == 0);
    expect_change((match_state){PHASE_WARMUP, .seconds_left = 3}, SFX_COUNTDOWN);
    expect_change((match_state){PHASE_PLAYING, .boss_phase = 1}, SFX_ROUND_START);
    expect_change((match_state){PHASE_PLAYING, .boss_phase = 2}, SFX_BOSS_PHASE);
    expect_change((match_state){PHASE_PLAYING, .boss_phase = 0}, SFX_BOSS_DEFEATED);
    expect_change((match_state){PHASE_RESULTS, .outcome.kind = OUTCOME_LOST}, SFX_DEFEAT);
}

TEST(the_results_sound_as_they_went_for_the_player) {
    static const struct {
        mode_id kind;
        int32_t side;
        outcome decided;
        sfx_id verdict;
    } cases[] = {{MODE_DEATHMATCH, TEAM_NONE, {OUTCOME_WON, .player = 77}, SFX_VICTORY},
                 {MODE_DEATHMATCH, TEAM_NONE, {OUTCOME_WON, .player = 78}, SFX_ROUND_OVER},
                 {MODE_DEATHMATCH, TEAM_NONE, {.kind = OUTCOME_DRAW}, SFX_ROUND_OVER},
                 {MODE_TEAMS, TEAM_B, {OUTCOME_WON, .team = TEAM_B}, SFX_VICTORY},
                 {MODE_TEAMS, TEAM_A, {OUTCOME_WON, .team = TEAM_B}, SFX_DEFEAT},
                 {MODE_TEAMS, TEAM_A, {.kind = OUTCOME_DRAW}, SFX_ROUND_OVER},
                 {MODE_SANDBOX, TEAM_NONE, {.kind = OUTCOME_ENDED}, SFX_ROUND_OVER}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin(cases[i].kind);
        test_scene.head.own.standing = (standing){.id = 77, .team = cases[i].side};
        test_scene.head.own.rank = 1;
        expect_change((match_state){PHASE_RESULTS, .outcome = cases[i].decided}, cases[i].verdict);
    }
}

TEST(joining_a_match_announces_nothing) {
    begin(MODE_DEATHMATCH);
    test_scene.match++;
    test_scene.head.match.phase = PHASE_RESULTS;
    assert_true(pass_frames(1).left == 0);
}

TEST(a_pause_holds_the_effects_but_not_the_menu) {
    hear_alone(shot_at(ME, 0, 0));
    test_scene.elapsed = 0;
    assert_true(pass_frames(100).left == 0);
    mixer_play(&test_mixer, SFX_MENU_MOVE, (voice_params){.gain = 1});
    assert_true(pass_frames(5).left > 0);
    assert_true(pass_frames(40).left == 0);
    test_scene.elapsed = 1 / 60.0F;
    assert_true(pass_frames(1).left > 0);
}

TEST(leaving_a_paused_match_leaves_nothing_sounding) {
    begin(MODE_DEATHMATCH);
    test_scene.head.own.health = 1;
    hear(shot_at(ME, 0, 0));
    test_scene.elapsed = 0;
    pass_frames(10);
    scene_audio_update(&audio, &test_mixer, NULL, here);
    mixer_render(&test_mixer, output, FRAME);
    for (int i = 0; i < VOICE_SLOTS; i++)
        assert_int_equal(test_mixer.slots[i].stage, VOICE_FREE);
}

TEST(a_missing_recording_is_only_silent) {
    begin(MODE_DEATHMATCH);
    test_mixer.clips[SFX_CHASSIS_RANGER_PLAIN] = (clip){0};
    assert_true(hear(shot_at(ME, 0, 0)).left == 0);
    assert_true(hear((event){EVENT_DASH, .actor = ME}).left > 0);
}

static event random_event(rng *rng) {
    event event;
    do {
        event = shot_at(BYSTANDER, (float)rng_range(rng, -15, 15), (float)rng_range(rng, -9, 9));
        event.type = rng_below(rng, EVENT_TYPE_COUNT);
        event.detail = rng_below(rng, CAUSE_COUNT);
        event.amount = rng_below(rng, FIXED(4));
    } while (!event_is_valid(&event));
    return event;
}

TEST(a_crowd_neither_clips_nor_drowns_the_player) {
    begin(MODE_DEATHMATCH);
    rng rng = {1};
    for (int frame = 0; frame < 200; frame++) {
        event news[100];
        for (int i = 0; i < COUNT_OF(news); i++)
            news[i] = random_event(&rng);
        if (frame == 199)
            news[0] = (event){EVENT_HIT, .actor = FOE, .subject = ME};
        stereo peak = hear_all(news, COUNT_OF(news));
        assert_between(fmaxf(peak.left, peak.right), 0.05, 0.95);
        assert_true(count_all() <= VOICES_AUDIBLE);
        for (sfx_id sfx = 0; sfx < SFX_COUNT; sfx++)
            assert_true(count_of(sfx) <= sfx_defs[sfx].most_voices);
    }
    assert_int_equal(count_of(SFX_HIT_TAKEN), 1);
}

TEST(a_volley_from_many_is_as_loud_as_its_nearest_shot) {
    float one = hear_alone(shot_at(FOE, 0, 4)).left;
    event volleys[20];
    for (int i = 0; i < COUNT_OF(volleys); i++)
        volleys[i] = shot_at(FOE, 0, i == 7 ? 4 : 15);
    begin(MODE_DEATHMATCH);
    assert_near(hear_all(volleys, COUNT_OF(volleys)).left, one, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_is_left_and_right_is_right),
        cmocka_unit_test(far_is_quiet_and_beyond_the_view_is_silent),
        cmocka_unit_test(ones_own_shot_is_loud_and_central_wherever_the_camera_is),
        cmocka_unit_test(a_blow_is_heard_from_the_side_it_came_from),
        cmocka_unit_test(hits_and_kills_tell_the_player_what_part_it_had),
        cmocka_unit_test(a_spectator_is_not_mistaken_for_nobody),
        cmocka_unit_test(every_shot_action_and_orb_has_a_sound_of_its_own),
        cmocka_unit_test(each_chassis_fires_and_is_wrecked_in_its_own_voice_even_from_out_of_view),
        cmocka_unit_test(what_the_map_and_the_chassis_do_is_heard),
        cmocka_unit_test(an_aim_a_shell_and_a_flame_sound_for_as_long_as_they_last),
        cmocka_unit_test(repeats_differ_a_little),
        cmocka_unit_test(a_charge_climbs_chimes_once_and_stops_on_release),
        cmocka_unit_test(a_wind_up_sounds_until_it_is_broken_and_ends_without_a_click),
        cmocka_unit_test(low_health_warns_only_the_living),
        cmocka_unit_test(a_missile_is_launched_once),
        cmocka_unit_test(each_turn_of_a_round_is_announced_once),
        cmocka_unit_test(the_results_sound_as_they_went_for_the_player),
        cmocka_unit_test(joining_a_match_announces_nothing),
        cmocka_unit_test(a_pause_holds_the_effects_but_not_the_menu),
        cmocka_unit_test(leaving_a_paused_match_leaves_nothing_sounding),
        cmocka_unit_test(a_missing_recording_is_only_silent),
        cmocka_unit_test(a_crowd_neither_clips_nor_drowns_the_player),
        cmocka_unit_test(a_volley_from_many_is_as_loud_as_its_nearest_shot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
