/* The shipped recordings, and the whole path to a device: SDL's "disk" driver, which is a file. */
#include "client/ui/sound/sound.h"

#include <SDL.h>

#include "client/ui/sound/mixer.h"
#include "client/ui/sound/music.h"
#include "common/os/file.h"
#include "server/game/mode.h"
#include "tests/support/check.h"

typedef struct measure {
    float peak;
    double mean, rms;
} measure;

static const rules defaults = {.health = 100, .charge_full = 120};
static file_path tape;

static measure measure_of(const void *data, size_t size) {
    const float *samples = data;
    size_t count = size / sizeof *samples;
    measure sum = {0};
    for (size_t i = 0; i < count; i++) {
        sum.peak = fmaxf(sum.peak, fabsf(samples[i]));
        sum.mean += samples[i];
        sum.rms += samples[i] * samples[i];
    }
    return (measure){sum.peak, sum.mean / (double)count, sqrt(sum.rms / (double)count)};
}

static scene scene_of(mode_id kind, match_state match) {
    return (scene){
        .elapsed = 0.01F, .rules = &defaults, .mode = &modes[kind]->info, .head.match = match};
}

static int open_device(void **state) {
    (void)state;
    setenv("SDL_AUDIODRIVER", "dummy", true);
    return Mix_OpenAudioDevice(SOUND_RATE, AUDIO_F32SYS, 2, 512, NULL, 0);
}

static int close_device(void **state) {
    (void)state;
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
    return 0;
}

static file_path recording(const char *folder, const char *name) {
    return file_shipped(file_path_of("assets/%s/%s.ogg", folder, name).text);
}

/* Checks what any recording must be: there, loud enough, unclipped and centred on zero. */
static Mix_Chunk *load_checked(const char *folder, const char *name) {
    Mix_Chunk *loaded = Mix_LoadWAV(recording(folder, name).text);
    if (!loaded) {
        fail_msg("%s: %s", name, Mix_GetError());
        abort(); /* This is never reached, which clang-tidy cannot tell. */
    }
    measure whole = measure_of(loaded->abuf, loaded->alen);
    assert_between(whole.peak, 0.3, 0.99);
    assert_between(whole.rms, 0.03, 0.3);
    assert_near(whole.mean, 0, 0.003);
    return loaded;
}

TEST(every_effect_loads_and_is_fit_to_play) {
    for (int i = 0; i < SFX_COUNT; i++)
        Mix_FreeChunk(load_checked("sounds", sfx_defs[i].file));
}

TEST(every_track_loads_and_loops_without_a_gap_or_a_jump) {
    enum { MOMENT = SOUND_RATE / 100 };
    for (int i = 0; i < TRACK_COUNT; i++) {
        Mix_Chunk *loaded = load_checked("music", track_names[i]);
        const stereo *first = (stereo *)loaded->abuf, *end = first + loaded->alen / sizeof(stereo);
        assert_true(measure_of(first, MOMENT * sizeof(stereo)).rms > 0.02);
        assert_true(measure_of(end - MOMENT, MOMENT * sizeof(stereo)).rms > 0.02);
        assert_near(end[-1].left, first->left, 0.1);
        assert_near(end[-1].right, first->right, 0.1);
        Mix_FreeChunk(loaded);
    }
}

TEST(the_music_suits_the_scene) {
    static const struct {
        mode_id kind;
        match_state match;
        music_track suited;
    } cases[] = {{MODE_DEATHMATCH, {.phase = PHASE_WARMUP}, TRACK_FIGHT},
                 {MODE_TEAMS, {.phase = PHASE_PLAYING}, TRACK_FIGHT},
                 {MODE_WAVES, {.phase = PHASE_PLAYING}, TRACK_WAVES},
                 {MODE_WAVES, {PHASE_PLAYING, .boss_phase = 1}, TRACK_BOSS},
                 {MODE_WAVES, {PHASE_RESULTS, .boss_phase = 1}, TRACK_NONE},
                 {MODE_SANDBOX, {.phase = PHASE_PLAYING}, TRACK_SANDBOX}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scene scene = scene_of(cases[i].kind, cases[i].match);
        assert_int_equal(music_for(&scene), cases[i].suited);
    }
    assert_int_equal(music_for(NULL), TRACK_TITLE);
}

TEST(music_that_this_version_lacks_is_replaced_by_the_fights) {
    static const mode_info unknown[] = {{.music = "polka"}, {.music = ""}, {.music = "../title"}};
    for (int i = 0; i < COUNT_OF(unknown); i++)
        assert_int_equal(music_for(&(scene){.mode = &unknown[i]}), TRACK_FIGHT);
}

TEST(a_change_of_track_fades_and_never_waits) {
    music_player player = {.tracks = {[TRACK_TITLE] = Mix_LoadMUS(recording("music", "title").text),
                                      [TRACK_BOSS] = Mix_LoadMUS(recording("music", "boss").text)}};
    music_player_update(&player, TRACK_FIGHT); /* Its file is missing. */
    assert_false(Mix_PlayingMusic());
    music_player_update(&player, TRACK_TITLE);
    while (Mix_FadingMusic() == MIX_FADING_IN)
        SDL_Delay(1);

    Mix_PauseMusic(); /* The fade cannot end now, so a wait for it would hang. */
    for (int frame = 0; frame < 3; frame++)
        music_player_update(&player, TRACK_BOSS);
    assert_int_equal(Mix_FadingMusic(), MIX_FADING_OUT);
    assert_int_equal(player.playing, TRACK_TITLE);
    Mix_ResumeMusic();
    for (; player.playing != TRACK_BOSS; SDL_Delay(1))
        music_player_update(&player, TRACK_BOSS);
    assert_true(Mix_PlayingMusic());

    Mix_HaltMusic();
    Mix_FreeMusic(player.tracks[TRACK_TITLE]);
    Mix_FreeMusic(player.tracks[TRACK_BOSS]);
}

static int64_t tape_size(void) {
    file_status found = file_status_of(tape.text);
    assert_int_equal(found.type, FILE_ORDINARY);
    return found.size;
}

/* Records half a second of the title screen, with a button pressed if `press`. */
static measure record_title(float effects, float music, bool press) {
    tape = file_program("sound_test.raw");
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", tape.text, true);
    sound *sound = sound_create(NULL);
    sound_set_volume(sound, effects, music);
    sound_update(sound, NULL, (point){0});
    if (press)
        sound_play_ui(sound, UI_SOUND_ACCEPT);
    for (int64_t end = tape_size() + SOUND_RATE / 2 * (int64_t)sizeof(stereo); tape_size() < end;)
        SDL_Delay(5);
    sound_destroy(sound);
    SDL_Quit();

    bytes recorded;
    problem why;
    assert_true(file_read(tape.text, 256 * MEGABYTE, &recorded, &why));
    measure whole = measure_of(recorded.data, recorded.size);
    free(recorded.data);
    file_remove(tape.text);
    return whole;
}

TEST(each_volume_governs_its_own_sounds) {
    assert_true(record_title(0, 1, false).peak > 0.05F);
    assert_true(record_title(1, 0, true).peak > 0.05F);
    assert_true(record_title(1, 0, false).peak == 0);
}

TEST(no_volume_is_silence) {
    assert_true(record_title(0, 0, true).peak == 0);
}

TEST(with_no_device_the_game_plays_on) {
    /* The first fails when SDL's audio starts, and the second only when the device is opened. */
    static const char *const drivers[] = {"nonexistent", "disk"};
    setenv("SDL_DISKAUDIOFILE", "/dev/null/nothing", true);
    for (int i = 0; i < COUNT_OF(drivers); i++) {
        setenv("SDL_AUDIODRIVER", drivers[i], true);
        sound *sound = sound_create(NULL);
        assert_int_equal(Mix_QuerySpec(NULL, NULL, NULL), 0);
        scene scene = scene_of(MODE_WAVES, (match_state){0});
        scene.events = &(event){EVENT_WAVE, .amount = 1};
        scene.event_count = 1;
        sound_set_volume(sound, 1, 1);
        sound_update(sound, &scene, (point){0});
        sound_play_ui(sound, UI_SOUND_CHAT);
        sound_destroy(sound);
        assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
        SDL_Quit();
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_effect_loads_and_is_fit_to_play, open_device,
                                        close_device),
        cmocka_unit_test_setup_teardown(every_track_loads_and_loops_without_a_gap_or_a_jump,
                                        open_device, close_device),
        cmocka_unit_test(the_music_suits_the_scene),
        cmocka_unit_test(music_that_this_version_lacks_is_replaced_by_the_fights),
        cmocka_unit_test_setup_teardown(a_change_of_track_fades_and_never_waits, open_device,
                                        close_device),
        cmocka_unit_test(each_volume_governs_its_own_sounds),
        cmocka_unit_test(no_volume_is_silence),
        cmocka_unit_test(with_no_device_the_game_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
