/* Which music a scene calls for. */
#include "client/ui/sound/music_director.h"

#include "client/ui/sound/tension.h"
#include "tests/support/check.h"

enum { FRAME_RATE = 10, PLAYER = 1 };

static const point HERE = {50, 50};
static music_director director;
static mode_info mode;
static scene shown;
static scene_entity piece;

static int begin(void **state) {
    (void)state;
    director = (music_director){0};
    mode = (mode_info){.music = "fight"};
    piece = (scene_entity){.state = {.type = PIECE_SIGN, .pose.position = point_to_vec2(HERE)}};
    shown = (scene){.elapsed = 1.0F / FRAME_RATE,
                    .mode = &mode,
                    .head.match.phase = PHASE_PLAYING,
                    .pieces = {&piece, .count = 1}};
    return 0;
}

static music_cue step(void) {
    return music_director_update(&director, &shown, HERE, 1.0F / FRAME_RATE);
}

static music_cue after(int seconds) {
    for (int i = 1; i < seconds * FRAME_RATE; i++)
        step();
    return step();
}

static music_cue hit(float away, entity_id subject) {
    event event = {EVENT_HIT, .position = point_to_vec2((point){HERE.x + away, HERE.y}),
                   .subject = subject};
    shown.events = &event;
    shown.event_count = 1;
    music_cue cue = step();
    shown.events = NULL;
    shown.event_count = 0;
    return cue;
}

static music_level after_hits(int count, float away, entity_id subject) {
    for (int i = 0; i < count; i++)
        hit(away, subject);
    return step().level;
}

static stakes stakes_now(void) {
    return tension_stakes(&shown, HERE);
}

TEST(the_title_a_boss_the_sandbox_and_the_results_have_their_own) {
    assert_int_equal(music_director_update(&director, NULL, HERE, 0).track, TRACK_TITLE);
    mode = (mode_info){.music = "sandbox"};
    assert_int_equal(after_hits(100, 0, 2), MUSIC_CALM);
    assert_int_equal(step().track, TRACK_SANDBOX);
    shown.head.match.boss_phase = 1;
    assert_int_equal(step().track, TRACK_BOSS);
    shown.head.match.phase = PHASE_RESULTS;
    assert_int_equal(step().track, TRACK_NONE);
}

TEST(the_title_is_not_heard_in_the_moment_between_two_maps) {
    step();
    assert_int_equal(music_director_update(&director, NULL, HERE, 0.5F).track, TRACK_NONE);
    assert_int_equal(music_director_update(&director, NULL, HERE, MUSIC_TITLE_WAIT).track,
                     TRACK_TITLE);
}

TEST(a_warm_up_has_no_climax) {
    shown.head.match.phase = PHASE_WARMUP;
    assert_int_equal(after_hits(200, 0, 2), MUSIC_FIGHTING);
}

TEST(any_other_name_gets_the_fights_tracks) {
    static const mode_info others[] = {{.music = "waves"}, {.music = ""}, {.music = "../title"}};
    for (int i = 0; i < COUNT_OF(others); i++) {
        mode = others[i];
        assert_true(track_is_for_fights(step().track));
    }
}

TEST(it_rises_with_the_fighting_nearby_and_falls_a_step_at_a_time) {
    assert_int_equal(after_hits(200, 30, 2), MUSIC_CALM);
    assert_int_equal(after_hits(8, 2, 2), MUSIC_FIGHTING);
    assert_int_equal(after_hits(200, 2, 2), MUSIC_CLIMAX);
    assert_int_equal(after(MUSIC_HOLD).level, MUSIC_CLIMAX);
    assert_int_equal(after(MUSIC_HOLD).level, MUSIC_FIGHTING);
    assert_int_equal(after(2 * MUSIC_HOLD).level, MUSIC_CALM);
}

TEST(the_players_own_fight_counts_at_any_distance) {
    shown.head.own.standing.id = PLAYER;
    assert_int_equal(after_hits(4, 30, PLAYER), MUSIC_FIGHTING);
}

TEST(steady_fighting_of_any_pace_does_not_make_it_dither) {
    for (int frames_apart = 2; frames_apart < 15 * FRAME_RATE; frames_apart++) {
        director = (music_director){0};
        music_level level = MUSIC_CALM;
        for (int frame = 0; frame < 100 * FRAME_RATE; frame++) {
            music_level next = (frame % frames_apart ? step() : hit(0, 2)).level;
            assert_true(next >= level);
            level = next;
        }
    }
}

TEST(a_crowded_match_gets_used_to_its_fighting) {
    assert_int_equal(after_hits(20 * FRAME_RATE, 0, 2), MUSIC_CLIMAX);
    assert_int_equal(after_hits(100 * FRAME_RATE, 0, 2), MUSIC_FIGHTING);
}

TEST(stakes_lift_the_level_and_it_outlasts_them) {
    piece.state.type = PIECE_ITEM;
    assert_int_equal(step().level, MUSIC_CALM);
    piece.state.owner = 2;
    assert_int_equal(step().level, MUSIC_FIGHTING);
    shown.head.own.body.status = STATUS_CARRYING;
    assert_int_equal(step().level, MUSIC_CLIMAX);
    shown.head.own.body.status = piece.state.owner = 0;
    assert_int_equal(after(MUSIC_HOLD - 1).level, MUSIC_CLIMAX);
}

TEST(the_last_minute_and_overtime_are_decisive_but_a_countdown_is_not) {
    static const struct {
        match_state match;
        stakes stakes;
    } cases[] = {{{PHASE_PLAYING, .seconds_left = 61}, STAKES_USUAL},
                 {{PHASE_PLAYING, .seconds_left = 60}, STAKES_DECISIVE},
                 {{PHASE_PLAYING, .seconds_left = 0}, STAKES_USUAL},
                 {{PHASE_PLAYING, .seconds_left = 90, .overtime = true}, STAKES_DECISIVE},
                 {{PHASE_WARMUP, .seconds_left = 5}, STAKES_USUAL}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        shown.head.match = cases[i].match;
        assert_int_equal(stakes_now(), cases[i].stakes);
    }
}

TEST(the_score_that_can_win_raises_the_stakes_near_the_limit) {
    static const struct {
        int teams, limit, player, team;
        stakes stakes;
    } cases[] = {{0, 20, 16, 0, STAKES_USUAL}, {0, 20, 17, 0, STAKES_RAISED},
                 {2, 3, 30, 1, STAKES_USUAL},  {2, 3, 0, 2, STAKES_RAISED},
                 {2, 1, 0, 0, STAKES_USUAL},   {0, 0, 99, 0, STAKES_USUAL}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        mode.teams = cases[i].teams;
        shown.head.match.score_limit = cases[i].limit;
        shown.head.standings[0].score = cases[i].player;
        shown.head.match.scores[1] = cases[i].team;
        assert_int_equal(stakes_now(), cases[i].stakes);
    }
}

static stakes with_standing(int players, int alive) {
    shown.head.match.players = players;
    for (int i = 0; i < STANDINGS_MAX; i++)
        shown.head.standings[i] =
            (standing){i < players ? i + 1 : 0, .status = i < alive ? 0 : STATUS_DEAD};
    return stakes_now();
}

TEST(few_left_standing_raise_the_stakes_where_there_is_one_life) {
    assert_int_equal(with_standing(16, 2), STAKES_USUAL);
    mode.one_life = true;
    assert_int_equal(with_standing(100, 40), STAKES_USUAL);
    assert_int_equal(with_standing(4, 4), STAKES_USUAL);
    assert_int_equal(with_standing(100, 5), STAKES_RAISED);
    assert_int_equal(with_standing(100, 2), STAKES_DECISIVE);
    assert_int_equal(with_standing(100, 3), STAKES_RAISED);
    shown.head.standings[1].team = shown.head.standings[2].team = TEAM_B;
    assert_int_equal(stakes_now(), STAKES_DECISIVE);
    /* The list ends in a squad that is still in, so others may be too. */
    shown.head.standings[STANDINGS_MAX - 1].team = TEAM_B;
    assert_int_equal(stakes_now(), STAKES_USUAL);
}

TEST(a_hazard_raises_the_stakes_for_those_whom_it_threatens) {
    piece.state.type = PIECE_HAZARD;
    piece.state.piece = (piece_state){.flags = PIECE_IDLE, .half_size = {FIXED(3), FIXED(3)}};
    assert_int_equal(stakes_now(), STAKES_USUAL);
    piece.state.piece.value = 10;
    assert_int_equal(stakes_now(), STAKES_RAISED);
    assert_int_equal(tension_stakes(&shown, (point){0}), STAKES_USUAL);
    piece.state.team = TEAM_A;
    assert_int_equal(stakes_now(), STAKES_USUAL);
    scene_entity own = {.state.team = TEAM_B, .position = HERE};
    shown.own = &own;
    assert_int_equal(stakes_now(), STAKES_RAISED);
    own.state.team = TEAM_A;
    assert_int_equal(stakes_now(), STAKES_USUAL);
}

TEST(a_pause_holds_the_music_and_a_seek_forgets_the_fighting) {
    after_hits(200, 0, 2);
    music_cue before = step();
    shown.elapsed = 0;
    music_cue paused = after(2 * MUSIC_TURN);
    assert_int_equal(paused.track, before.track);
    assert_int_equal(paused.level, MUSIC_CLIMAX);
    shown.cut = true;
    assert_int_equal(step().level, MUSIC_CALM);
    assert_int_equal(step().track, before.track);
}

/* Returns the tracks that are heard, as bits. */
static unsigned play_round(int seconds) {
    unsigned heard = 0;
    shown.head.match.phase = PHASE_PLAYING;
    for (int i = 0; i < seconds; i++)
        heard |= 1U << music_director_update(&director, &shown, HERE, 1).track;
    return heard;
}

TEST(no_track_is_heard_in_two_rounds_running) {
    rng rng = {1};
    unsigned before = 0, ever = 0;
    for (int round = 0; round < 200; round++) {
        unsigned heard = play_round(rng_range(&rng, 10, 12 * 60));
        assert_int_equal(heard & before, 0);
        ever |= before = heard;
        int ending = rng_range(&rng, 1, 3); /* It ends in results, in a new match, or in both. */
        shown.match += ending & 1;
        shown.head.match.phase = PHASE_RESULTS;
        if (ending & 2)
            after(1);
    }
    assert_int_equal(ever, (1U << FIGHT_TRACKS) - 1);
}

TEST(a_long_round_goes_through_every_track_but_its_ending_keeps_to_one) {
    assert_int_equal(play_round(20 * 60), (1U << FIGHT_TRACKS) - 1);
    shown.head.match.overtime = true;
    music_track track = after(1).track;
    assert_int_equal(play_round(2 * MUSIC_TURN), 1U << track);
}

int main(void) {
#define IN_MATCH(test) cmocka_unit_test_setup(test, begin)
    const struct CMUnitTest tests[] = {
        IN_MATCH(the_title_a_boss_the_sandbox_and_the_results_have_their_own),
        IN_MATCH(the_title_is_not_heard_in_the_moment_between_two_maps),
        IN_MATCH(a_warm_up_has_no_climax),
        IN_MATCH(any_other_name_gets_the_fights_tracks),
        IN_MATCH(it_rises_with_the_fighting_nearby_and_falls_a_step_at_a_time),
        IN_MATCH(the_players_own_fight_counts_at_any_distance),
        IN_MATCH(steady_fighting_of_any_pace_does_not_make_it_dither),
        IN_MATCH(a_crowded_match_gets_used_to_its_fighting),
        IN_MATCH(stakes_lift_the_level_and_it_outlasts_them),
        IN_MATCH(the_last_minute_and_overtime_are_decisive_but_a_countdown_is_not),
        IN_MATCH(the_score_that_can_win_raises_the_stakes_near_the_limit),
        IN_MATCH(few_left_standing_raise_the_stakes_where_there_is_one_life),
        IN_MATCH(a_hazard_raises_the_stakes_for_those_whom_it_threatens),
        IN_MATCH(a_pause_holds_the_music_and_a_seek_forgets_the_fighting),
        IN_MATCH(no_track_is_heard_in_two_rounds_running),
        IN_MATCH(a_long_round_goes_through_every_track_but_its_ending_keeps_to_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
