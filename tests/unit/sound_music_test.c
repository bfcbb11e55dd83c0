/* The shipped tracks, and the player that joins their bars. */
#include "client/ui/sound/music_player.h"

#include <math.h>

#include "common/os/file.h"
#include "tests/support/check.h"

enum { MOMENT = SOUND_RATE / 100, LONGEST_BAR = 3 * SOUND_RATE };

static music_player player;
static stereo heard[LONGEST_BAR];

static file_path path_of(music_track track) {
    return file_shipped(file_path_of("assets/music/%s.ogg", track_defs[track].name).text);
}

static clip decode(music_track track) {
    clip whole = {0};
    problem why;
    if (!ogg_load(path_of(track).text, &whole, &why))
        fail_msg("%s", why.text);
    return whole;
}

static void load(music_track track) {
    problem why;
    if (!track_file_open(&player.files[track], track, path_of(track).text, &why))
        fail_msg("%s", why.text);
}

static int empty_player(void **state) {
    (void)state;
    for (int i = 0; i < TRACK_COUNT; i++)
        track_file_close(&player.files[i]);
    player = (music_player){0};
    return 0;
}

static double decibels_of(const stereo *frames, int count) {
    double sum = 1e-20;
    for (int i = 0; i < count; i++)
        sum += frames[i].left * frames[i].left + frames[i].right * frames[i].right;
    return 10 * log10(sum / (2 * count));
}

static float peak_of(const stereo *frames, int count) {
    float peak = 0;
    for (int i = 0; i < count; i++)
        peak = fmaxf(peak, fmaxf(fabsf(frames[i].left), fabsf(frames[i].right)));
    return peak;
}

static double likeness(const stereo *a, const stereo *b, int count) {
    double both = 0, first = 0, second = 0;
    for (int i = 0; i < count; i++) {
        both += a[i].left * b[i].left;
        first += a[i].left * a[i].left;
        second += b[i].left * b[i].left;
    }
    return both / sqrt(first * second);
}

/* Renders in pieces of an awkward size, as a device may ask for them. */
static void play(int count) {
    for (int done = 0; done < count; done += 1001)
        music_player_render(&player, heard + done, count - done < 1001 ? count - done : 1001);
}

TEST(the_fights_have_over_eight_minutes) {
    int frames = 0;
    for (int i = 0; i < FIGHT_TRACKS; i++)
        frames += track_defs[i].levels * track_defs[i].bars * track_bar_frames(&track_defs[i]);
    assert_true(frames > 8 * 60 * SOUND_RATE);
}

/* Returns its loudness. The player seeks to any bar, and must land on the very frame. */
static double check_loop(const track_def *def, ogg *reader, clip whole, int level) {
    int start = track_level_start(def, level), length = def->bars * track_bar_frames(def);
    const stereo *lead_in = whole.frames + start;
    assert_between(likeness(lead_in, lead_in + length, MUSIC_LEAD_IN), 0.95, 1);
    for (int frame = 0; frame < length; frame += track_bar_frames(def)) {
        ogg_seek(reader, start + frame);
        ogg_read(reader, heard, MOMENT);
        assert_memory_equal(heard, lead_in + frame, MOMENT * sizeof(stereo));
        assert_between(decibels_of(lead_in + frame, MUSIC_LEAD_IN), -36, -9);
    }
    return decibels_of(lead_in, length);
}

TEST(every_loop_is_unclipped_comes_round_and_is_louder_than_the_level_below) {
    for (music_track track = 0; track < TRACK_COUNT; track++) {
        load(track);
        clip whole = decode(track);
        assert_between(peak_of(whole.frames, whole.length), 0.3, 1);
        double below = -20;
        for (int level = 0; level < track_defs[track].levels; level++) {
            double loudness =
                check_loop(&track_defs[track], player.files[track].readers[0], whole, level);
            assert_between(loudness, below + 0.25, -10);
            below = loudness;
        }
        free((void *)whole.frames);
    }
}

TEST(it_rises_at_a_bar_line_falls_after_a_phrase_and_never_jumps) {
    const track_def *def = &track_defs[TRACK_REDSHIFT];
    int bar_frames = track_bar_frames(def);
    load(TRACK_REDSHIFT);
    clip whole = decode(TRACK_REDSHIFT);
    rng rng = {1};
    int level = MUSIC_CALM, changes = 0;
    const stereo *going_on = NULL;
    player.wanted = (music_cue){TRACK_REDSHIFT, MUSIC_CALM};
    for (int bar = 0; bar < 3 * def->bars; bar++) {
        int wanted = (int)player.wanted.level;
        if (wanted > level || (wanted < level && bar % PHRASE_BARS == 0)) {
            level = wanted;
            changes++;
        }
        const stereo *due =
            whole.frames + track_level_start(def, level) + bar % def->bars * bar_frames;
        play(MUSIC_LEAD_IN);
        if (going_on)
            assert_between(likeness(heard, going_on, MOMENT), 0.98, 1.001);
        assert_near(heard[MUSIC_LEAD_IN - 1].left, due[MUSIC_LEAD_IN - 1].left, 0.001);
        player.wanted.level = (music_level)rng_below(&rng, MUSIC_LEVELS);
        play(bar_frames - MUSIC_LEAD_IN);
        assert_memory_equal(heard, due + MUSIC_LEAD_IN,
                            (size_t)(bar_frames - MUSIC_LEAD_IN) * sizeof(stereo));
        going_on = due + bar_frames;
    }
    assert_true(changes > 15);
    free((void *)whole.frames);
}

/* Returns how many bars of the playing track pass before it gives way. */
static int bars_until(music_track track) {
    int bar_frames = track_bar_frames(&track_defs[player.playing.cue.track]), bars = 0;
    player.wanted = (music_cue){.track = track};
    for (; player.playing.cue.track != track && bars < 30; bars++)
        play(bar_frames);
    return bars;
}

TEST(another_fight_track_waits_for_the_strain_to_end_and_a_boss_does_not) {
    load(TRACK_SLIPSTREAM);
    load(TRACK_GANTRY);
    load(TRACK_BOSS);
    play(1);
    assert_int_equal(bars_until(TRACK_GANTRY), STRAIN_BARS);
    assert_int_equal(player.playing.frame, 1);
    assert_int_equal(bars_until(TRACK_BOSS), 1);
}

TEST(the_music_goes_round_until_the_next_track_has_arrived) {
    load(TRACK_SLIPSTREAM);
    play(1);
    assert_int_equal(bars_until(TRACK_GANTRY), 30);
    assert_true(decibels_of(heard, SOUND_RATE) > -25);
    load(TRACK_GANTRY);
    assert_int_equal(bars_until(TRACK_GANTRY), 2);
}

TEST(the_fade_to_silence_waits_for_no_bar_line) {
    load(TRACK_SLIPSTREAM);
    play(SOUND_RATE);
    player.wanted.track = TRACK_NONE;
    play(SOUND_RATE);
    assert_true(peak_of(heard, MOMENT) > 0.02F);
    assert_true(peak_of(heard + MUSIC_LEAD_IN - MOMENT, MOMENT) < 0.02F);
    assert_true(peak_of(heard + MUSIC_LEAD_IN, SOUND_RATE - MUSIC_LEAD_IN) == 0);
}

TEST(a_file_that_is_not_the_track_is_refused_with_the_reason) {
    static const char *const cases[][2] = {{"assets/music/boss.ogg", "right length"},
                                           {"assets/sprites/logo.png", "not Ogg Vorbis"},
                                           {"assets/music/polka.ogg", "polka.ogg"}};
    for (int i = 0; i < 3; i++) {
        track_file file;
        problem why;
        assert_false(track_file_open(&file, TRACK_TITLE, file_shipped(cases[i][0]).text, &why));
        assert_contains(why.text, cases[i][1]);
        assert_null(file.readers[0]);
    }
}

int main(void) {
#define WITH_PLAYER(test) cmocka_unit_test_teardown(test, empty_player)
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fights_have_over_eight_minutes),
        WITH_PLAYER(every_loop_is_unclipped_comes_round_and_is_louder_than_the_level_below),
        WITH_PLAYER(it_rises_at_a_bar_line_falls_after_a_phrase_and_never_jumps),
        WITH_PLAYER(another_fight_track_waits_for_the_strain_to_end_and_a_boss_does_not),
        WITH_PLAYER(the_music_goes_round_until_the_next_track_has_arrived),
        WITH_PLAYER(the_fade_to_silence_waits_for_no_bar_line),
        cmocka_unit_test(a_file_that_is_not_the_track_is_refused_with_the_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
