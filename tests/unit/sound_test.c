/* The shipped recordings, and the whole path to a device: SDL's "disk" driver, which is a file. */
#include "client/ui/sound/sound.h"

#include <SDL.h>

#include "client/ui/sound/music.h"
#include "client/ui/sound/ogg.h"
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

TEST(every_effect_is_loud_enough_unclipped_and_centred_on_zero) {
    for (int i = 0; i < SFX_COUNT; i++) {
        file_path file = file_shipped(file_path_of("assets/sounds/%s.ogg", sfx_defs[i].file).text);
        clip loaded = {0};
        problem why;
        if (!ogg_load(file.text, &loaded, &why))
            fail_msg("%s", why.text);
        measure whole = measure_of(loaded.frames, (size_t)loaded.length * sizeof(stereo));
        assert_between(whole.peak, 0.3, 0.99);
        assert_between(whole.rms, 0.03, 0.3);
        assert_near(whole.mean, 0, 0.003);
        free((void *)loaded.frames);
    }
}

static bool fetched[TRACK_COUNT];

static bool note_fetch(const char *path) {
    for (int i = 0; i < TRACK_COUNT; i++)
        fetched[i] |= strstr(path, file_path_of("music/%s.ogg", track_defs[i].name).text) != NULL;
    return true;
}

static int count_fetched(sound *sound, const scene *scene) {
    for (int frame = 0; frame < 2 * SFX_COUNT; frame++)
        sound_update(sound, scene, (point){0});
    int count = 0;
    for (int i = 0; i < TRACK_COUNT; i++)
        count += fetched[i];
    return count;
}

TEST(a_page_fetches_only_the_track_that_it_is_about_to_play) {
    setenv("SDL_AUDIODRIVER", "dummy", true);
    sound *sound = sound_create(note_fetch);
    scene scene = scene_of(MODE_DEATHMATCH, (match_state){.phase = PHASE_PLAYING});
    sound_set_volume(sound, 1, 0);
    assert_int_equal(count_fetched(sound, &scene), 0);
    sound_set_volume(sound, 1, 1);
    assert_int_equal(count_fetched(sound, &scene), 1);
    assert_false(fetched[TRACK_TITLE]);
    sound_destroy(sound);
    SDL_Quit();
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
        cmocka_unit_test(every_effect_is_loud_enough_unclipped_and_centred_on_zero),
        cmocka_unit_test(a_page_fetches_only_the_track_that_it_is_about_to_play),
        cmocka_unit_test(each_volume_governs_its_own_sounds),
        cmocka_unit_test(no_volume_is_silence),
        cmocka_unit_test(with_no_device_the_game_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
