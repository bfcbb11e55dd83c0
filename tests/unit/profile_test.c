/* What earns a record, what that unlocks, and how the profile is kept. */
#include "tests/support/check.h"

#include <stdio.h>

#include "client/profile/challenges.h"
#include "client/profile/profile_store.h"
#include "client/profile/tracker.h"
#include "common/base/text.h"
#include "common/os/file.h"
#include "tests/support/scratch.h"

#define FILE_NAME "profile.json"
enum { ME = 5, OTHER = 6 };

static mode_info test_mode;
static scene test_scene;
static tracker test_tracker;
static profile earned;
static bool is_steered;

static int begin_round(void **state) {
    static const scene_entity own = {.state.id = ME};
    (void)state;
    test_mode = (mode_info){.name = "unheard_of", .title = "New", .counters = COUNTER_LEADERS};
    test_scene = (scene){.mode = &test_mode, .own = &own, .head.match.phase = PHASE_PLAYING};
    test_scene.head.own.standing =
        (standing){.id = ME, .team = SQUAD_FIRST, .chassis = CHASSIS_LANCER};
    test_tracker = (tracker){0};
    earned = (profile){0};
    test_scene.head.match.players = 2;
    is_steered = true;
    return 0;
}

static void show(float seconds, const event *event) {
    test_scene.elapsed = seconds;
    test_scene.events = event;
    test_scene.event_count = event != NULL;
    profile gain;
    if (tracker_update(&test_tracker, &test_scene, is_steered, &gain))
        profile_add(&earned, &gain);
}

static void show_kill(entity_id killer, entity_id victim, cause cause) {
    show(0, &(event){EVENT_KILL, .actor = killer, .subject = victim, .detail = (int32_t)cause});
}

static void show_results(outcome outcome) {
    test_scene.head.match.phase = PHASE_RESULTS;
    test_scene.head.match.outcome = outcome;
    for (int i = 0; i < 3; i++)
        show(1, NULL);
}

static int32_t total(const profile *profile, metric metric) {
    return profile_total(profile).metrics[metric];
}

TEST(a_round_is_counted_once_under_its_mode_and_its_chassis) {
    show(30, NULL);
    show_kill(ME, OTHER, CAUSE_PIT);
    show_kill(ME, OTHER, CAUSE_LANCE);
    show_kill(ME, ME, CAUSE_BARREL);
    show_kill(OTHER, OTHER + 1, CAUSE_PIT);
    show_kill(ME, OTHER, CAUSE_KILL);
    test_scene.head.own.standing.score = 3;
    show_results((outcome){OUTCOME_WON, .player = ME});
    record expected = {{[METRIC_ROUNDS] = 1,
                        [METRIC_WINS] = 1,
                        [METRIC_KILLS] = 3,
                        [METRIC_DEATHS] = 1,
                        [METRIC_SECONDS] = 30,
                        [METRIC_PIT_KILLS] = 1,
                        [METRIC_FINISHERS] = 1,
                        [METRIC_BEST_SCORE] = 3,
                        [METRIC_BEST_STREAK] = 2}};
    assert_memory_equal(&earned.chassis[CHASSIS_LANCER], &expected, sizeof expected);
    assert_memory_equal(profile_find_mode(&earned, "unheard_of"), &expected, sizeof expected);
}

TEST(lessons_warm_ups_watching_and_unscored_play_earn_nothing) {
    for (int i = 0; i < 4; i++) {
        begin_round(NULL);
        test_mode.practice = i == 0;
        test_scene.head.match.phase = i == 1 ? PHASE_WARMUP : PHASE_PLAYING;
        test_scene.own = i == 2 ? NULL : test_scene.own;
        test_mode.counters = i == 3 ? COUNTER_CLOCK : test_mode.counters;
        show(60, NULL);
        show_kill(ME, OTHER, CAUSE_LANCE);
        show_results(i == 3 ? (outcome){.kind = OUTCOME_ENDED}
                            : (outcome){OUTCOME_WON, .player = ME});
        assert_int_equal(earned.mode_count, 0);
    }
}

TEST(a_flawed_round_earns_nothing_and_says_why) {
    for (round_flaw flaw = FLAW_LATE_WAVE; flaw <= FLAW_IDLE; flaw++) {
        begin_round(NULL);
        rules late = {.first_wave = 15};
        test_scene.rules = &late;
        test_mode.counters = flaw == FLAW_LATE_WAVE ? COUNTER_WAVES : COUNTER_LEADERS;
        test_scene.head.match.wave = 15;
        test_scene.head.match.altered = flaw <= FLAW_ALTERED;
        test_scene.head.match.players = flaw == FLAW_NO_RIVAL ? 1 : 2;
        is_steered = flaw != FLAW_IDLE;
        show(60, NULL);
        show_kill(ME, OTHER, CAUSE_LANCE);
        show_results((outcome){OUTCOME_WON, .player = ME});
        assert_int_equal(earned.mode_count, 0);
        assert_int_equal(test_tracker.flaw, flaw);
    }
}

TEST(a_touch_of_the_controls_earns_no_win_but_a_rest_costs_none) {
    for (int is_active = 0; is_active < 2; is_active++) {
        begin_round(NULL);
        for (int second = 0; second < 120; second++) {
            is_steered = second % (is_active ? 15 : 120) == 0;
            show(1, NULL);
        }
        show_results((outcome){OUTCOME_WON, .player = ME});
        assert_int_equal(total(&earned, METRIC_WINS), is_active);
        assert_int_equal(test_tracker.flaw, is_active ? FLAW_NONE : FLAW_IDLE);
    }
}

TEST(a_very_short_round_is_no_win_and_the_next_is_judged_afresh) {
    for (int wins = 0; wins < 2; wins++) {
        test_scene.head.match = (match_state){PHASE_PLAYING, .players = 2};
        show(WIN_SECONDS_MIN - 1 + (float)wins, NULL);
        show_results((outcome){OUTCOME_WON, .player = ME});
        assert_int_equal(total(&earned, METRIC_WINS), wins);
        assert_int_equal(test_tracker.flaw, wins ? FLAW_NONE : FLAW_BRIEF_WIN);
    }
}

TEST(one_who_arrives_for_the_end_has_not_won) {
    show(ROUND_SECONDS_MIN - 1, NULL);
    show_results((outcome){OUTCOME_WON, .team = SQUAD_FIRST});
    assert_int_equal(total(&earned, METRIC_WINS) + total(&earned, METRIC_ROUNDS), 0);
}

TEST(one_who_is_sidelined_has_finished_and_wins_with_the_squad) {
    show(60, NULL);
    test_scene = (scene){.mode = &test_mode, .sidelined = true, .head.match.phase = PHASE_PLAYING};
    show(60, NULL);
    assert_int_equal(total(&earned, METRIC_ROUNDS), 1);
    show_results((outcome){OUTCOME_WON, .team = SQUAD_FIRST});
    assert_int_equal(total(&earned, METRIC_ROUNDS), 1);
    assert_int_equal(earned.chassis[CHASSIS_LANCER].metrics[METRIC_WINS], 1);
}

TEST(all_that_is_not_free_is_locked_until_its_challenge_is_met) {
    profile fresh = {0}, veteran = {.mode_count = PROFILE_MODES_MAX};
    for (int i = 0; i < PROFILE_MODES_MAX; i++)
        for (int j = 0; j < METRIC_COUNT; j++)
            veteran.modes[i].record.metrics[j] = veteran.chassis[i % CHASSIS_COUNT].metrics[j] =
                500;
    for (int32_t paint = 1; paint < PAINT_COUNT; paint++)
        for (int32_t head = 1; head < HEAD_COUNT; head++) {
            assert_int_equal(challenge_locking(&fresh, (livery){paint, head}) != NULL,
                             paint > FREE_PAINTS || head > FREE_HEADS);
            assert_null(challenge_locking(&veteran, (livery){paint, head}));
        }
}

static bytes contents_of(const char *path) {
    bytes contents;
    assert_true(file_read(path, MEGABYTE, &contents, &(problem){""}));
    return contents;
}

static void assert_holds(const char *path, const char *text) {
    bytes contents = contents_of(path);
    assert_string_equal((char *)contents.data, text);
    free(contents.data);
}

static void win(profile_store *store, const char *mode) {
    profile gain = {.mode_count = 1, .chassis = {{{[METRIC_WINS] = 1}}}};
    gain.modes[0].record = gain.chassis[0];
    text_clean(gain.modes[0].name, sizeof gain.modes[0].name, mode);
    profile_store_add(store, &gain);
}

static profile stored(void) {
    profile_store store;
    profile_store_open(&store, FILE_NAME, 0);
    assert_string_equal(store.warning.text, "");
    return store.profile;
}

TEST(the_first_format_opens_whole_and_is_saved_whole) {
    bytes sample = contents_of(SAMPLES "user_data/profile.json");
    char marked[4096];
    text_format(marked, sizeof marked, "\xef\xbb\xbf%s\r\n", (char *)sample.data);
    scratch_write(FILE_NAME, marked);
    free(sample.data);
    profile before = stored();
    assert_true(before.livery.paint == PAINT_ACID && before.livery.head == HEAD_HORNS);
    for (metric each = 0; each < METRIC_COUNT; each++)
        assert_true(before.chassis[CHASSIS_RANGER].metrics[each] > 0);
    assert_string_equal(before.modes[1].title, "Wellen \"玲\"");

    profile_store store;
    profile_store_open(&store, FILE_NAME, 0);
    profile_store_add(&store, &(profile){.has_chosen_name = true});
    profile_store_flush(&store, 0);
    profile after = stored();
    assert_memory_equal(after.chassis, before.chassis, sizeof before.chassis);
    assert_memory_equal(after.modes, before.modes, sizeof before.modes);
    assert_int_equal(after.other_modes.metrics[METRIC_SECONDS], 100);
    assert_false(file_exists(FILE_NAME ".kept-1"));
}

TEST(two_windows_lose_nothing_of_each_others) {
    profile_store first, second;
    profile_store_open(&first, FILE_NAME, 0);
    profile_store_open(&second, FILE_NAME, 0);
    profile_store_add(&first, &(profile){.livery = {PAINT_ROSE, HEAD_EARS}});
    for (int second_of_play = 0; second_of_play < 40; second_of_play++) {
        win(&first, "a");
        win(&second, "b");
        profile_store_update(&first, second_of_play);
        profile_store_update(&second, second_of_play);
    }
    profile_store_flush(&first, 40);
    profile_store_flush(&second, 40);
    profile both = stored();
    assert_int_equal(total(&both, METRIC_WINS), 80);
    assert_int_equal(both.livery.paint, PAINT_ROSE);
}

static void swap_files(void) {
    assert_int_equal(
        rename(FILE_NAME, "swap") | rename("tab.json", FILE_NAME) | rename("swap", "tab.json"), 0);
}

/* Each tab has its own copy of the file, and sends it to the other whenever it has changed it. */
TEST(two_tabs_that_save_at_one_moment_lose_nothing_and_count_nothing_twice) {
    profile_store tabs[2];
    profile_store_open(&tabs[0], FILE_NAME, 0);
    profile_store_open(&tabs[1], "tab.json", 0);
    win(&tabs[0], "a");
    win(&tabs[1], "b");
    for (int turn = 0; turn < 4; turn++) {
        for (int i = 0; i < 2; i++)
            profile_store_update(&tabs[i], turn * (PROFILE_CHECK_SECONDS + 1));
        swap_files();
        profile either = stored();
        assert_int_equal(total(&either, METRIC_WINS), turn == 0 ? 1 : 2);
    }
}

TEST(a_damaged_file_is_copied_and_what_is_sound_in_it_is_kept) {
    static const char *const damaged[] = {
        "{\"format\": 1, \"chassis\": {\"ranger\": {\"wins\": 4, \"kills\": -1}}}",
        "{\"format\": 1, \"chassis\": {\"ranger\": {\"wins\": 4}}, \"notes\": \"mine\"}",
        "{\"format\": 1, \"chassis\": {\"ranger\": {\"wi", "", "[1]"};
    static const char *const causes[] = {"damaged: 'chassis' is", "damaged: 'notes' is",
                                         "damaged: line 1 is not JSON", "damaged: line 1",
                                         "damaged: it has no 'format'"};
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        scratch_write(FILE_NAME, damaged[i]);
        profile_store store;
        profile_store_open(&store, FILE_NAME, 0);
        assert_contains(store.warning.text, causes[i]);
        profile_store_flush(&store, 0);
        assert_holds(FILE_NAME, damaged[i]);
        win(&store, "a");
        profile_store_flush(&store, 0);
        assert_holds(file_path_of(FILE_NAME ".kept-%d", i + 1).text, damaged[i]);
        profile mended = stored();
        assert_int_equal(total(&mended, METRIC_WINS), i < 2 ? 5 : 1);
    }
}

TEST(a_newer_file_is_left_alone_and_what_was_earned_waits) {
    scratch_write(FILE_NAME, "{\"format\": 2}");
    profile_store store;
    profile_store_open(&store, FILE_NAME, 0);
    win(&store, "a");
    profile_store_flush(&store, 0);
    assert_contains(store.warning.text, "newer version");
    assert_holds(FILE_NAME, "{\"format\": 2}");
    file_remove(FILE_NAME);
    profile_store_flush(&store, 0);
    profile later = stored();
    assert_int_equal(total(&later, METRIC_WINS), 1);
}

TEST(servers_cannot_swell_the_file_or_push_out_a_favourite_mode) {
    profile_store store;
    profile_store_open(&store, FILE_NAME, 0);
    profile_store_add(
        &store, &(profile){.modes = {{"teams", "", {{[METRIC_SECONDS] = 900}}}}, .mode_count = 1});
    for (int i = 0; i < 1000; i++)
        win(&store, file_path_of("\"}],\\%%s%d", i).text);
    profile_store_flush(&store, 0);
    profile kept = stored();
    int32_t wins = kept.other_modes.metrics[METRIC_WINS];
    for (int i = 0; i < kept.mode_count; i++)
        wins += kept.modes[i].record.metrics[METRIC_WINS];
    assert_int_equal(wins, 1000);
    assert_int_equal(kept.mode_count, PROFILE_MODES_MAX);
    assert_non_null(profile_find_mode(&kept, "teams"));
    assert_non_null(profile_find_mode(&kept, "\"}],\\%s999"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_round_is_counted_once_under_its_mode_and_its_chassis, begin_round),
        cmocka_unit_test(lessons_warm_ups_watching_and_unscored_play_earn_nothing),
        cmocka_unit_test_setup(one_who_arrives_for_the_end_has_not_won, begin_round),
        cmocka_unit_test_setup(a_flawed_round_earns_nothing_and_says_why, begin_round),
        cmocka_unit_test_setup(a_touch_of_the_controls_earns_no_win_but_a_rest_costs_none,
                               begin_round),
        cmocka_unit_test_setup(a_very_short_round_is_no_win_and_the_next_is_judged_afresh,
                               begin_round),
        cmocka_unit_test_setup(one_who_is_sidelined_has_finished_and_wins_with_the_squad,
                               begin_round),
        cmocka_unit_test(all_that_is_not_free_is_locked_until_its_challenge_is_met),
        SCRATCH_TEST(the_first_format_opens_whole_and_is_saved_whole),
        SCRATCH_TEST(two_windows_lose_nothing_of_each_others),
        SCRATCH_TEST(two_tabs_that_save_at_one_moment_lose_nothing_and_count_nothing_twice),
        SCRATCH_TEST(a_damaged_file_is_copied_and_what_is_sound_in_it_is_kept),
        SCRATCH_TEST(a_newer_file_is_left_alone_and_what_was_earned_waits),
        SCRATCH_TEST(servers_cannot_swell_the_file_or_push_out_a_favourite_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
