/* The HUD goes by a mode's description alone, and copes with any that a server may send. */
#include "client/ui/hud/banner.h"
#include "client/ui/hud/hud.h"
#include "client/ui/hud/verdict.h"
#include "tests/support/check.h"

enum { WIDTH = 960, HEIGHT = 540 }; /* No window gives the GUI less room than this. */
enum { ME = 2, EDGE = 8 };

static frontend ui;
static terrain yard;
static rules defaults;
static mode_info described;
static scene_entity robots[STANDINGS_MAX];
static scene match;

static const char *find_name(const void *names, entity_id id) {
    (void)names;
    return id == 1 ? "Ada" : "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW";
}

/* Ids count from 1 in order of rank, and are dealt to the teams in turn. */
static void set_match(int teams, int counters, bool as_player) {
    described = (mode_info){.teams = teams, .counters = counters};
    match = (scene){.elapsed = 0.1F,
                    .match = 1,
                    .terrain = &yard,
                    .rules = &defaults,
                    .mode = &described,
                    .head.match = {PHASE_PLAYING, .players = STANDINGS_MAX},
                    .entities = {robots, .count = STANDINGS_MAX},
                    .find_name = find_name};
    for (int i = 0; i < STANDINGS_MAX; i++) {
        int32_t team = teams ? TEAM_A + i % teams : TEAM_NONE;
        match.head.standings[i] = (standing){i + 1, team, .score = SCORE_MAX - i};
        match.head.match.scores[i % TEAMS_MAX] = SCORE_MAX >> 3 * (i % TEAMS_MAX);
        robots[i] =
            (scene_entity){{.id = i + 1, .kind = KIND_CHARACTER, .team = team, .health = 50},
                           .position = {(float)(6 + 3 * (i % 8)), i < 8 ? 8 : 12},
                           .own = as_player && i + 1 == ME};
    }
    if (as_player) {
        match.own = &robots[ME - 1];
        match.head.own = (own_state){match.head.standings[ME - 1], .rank = ME};
    }
}

static hud_context context(void) {
    return (hud_context){&ui.gui, &ui, NULL, &match, match.own ? ME : 0};
}

static void check_banner(float width) {
    gui_context gui = {.size = {width, HEIGHT}};
    hud_context hud = context();
    hud.gui = &gui;
    banner_layout layout = banner_lay_out(&hud);
    int counters = described.counters;
    assert_int_equal(layout.count, !!(counters & COUNTER_CLOCK) +
                                       2 * !!(counters & COUNTER_LEADERS) +
                                       (counters & COUNTER_SCORE && !(counters & COUNTER_LEADERS)) +
                                       3 * !!(counters & COUNTER_WAVES) +
                                       described.teams * !!(counters & COUNTER_TEAMS));
    for (int i = 0; i < layout.count; i++) {
        rect area = layout.counters[i].area;
        assert_true(area.x >= HUD_MARGIN + HUD_CORNER_WIDTH && area.width >= 80);
        assert_true(area.x + area.width <= width - HUD_MARGIN - HUD_CORNER_WIDTH);
        assert_true(area.y + area.height <= layout.bottom);
        for (int j = 0; j < i; j++)
            assert_false(rect_overlaps(area, layout.counters[j].area));
    }
}

TEST(every_counter_has_a_place_of_its_own_clear_of_the_corners) {
    for (int teams = 0; teams <= TEAMS_MAX; teams++)
        for (int counters = 0; counters <= COUNTERS_ALL; counters++) {
            set_match(teams, counters, true);
            check_banner(WIDTH);
            check_banner(1280);
        }
}

static void assert_apart_on_screen(const rect parts[], int count, point size) {
    for (int i = 0; i < count; i++) {
        if (parts[i].height == 0)
            continue;
        assert_true(parts[i].x >= 0 && rect_right(parts[i]) <= size.x);
        assert_true(parts[i].y >= 0 && rect_bottom(parts[i]) <= size.y);
        for (int j = 0; j < i; j++)
            if (parts[j].height > 0 && rect_overlaps(rect_grown(parts[i], -0.01F), parts[j]))
                fail_msg("parts %d and %d overlap at %.0fx%.0f", j, i, (double)size.x,
                         (double)size.y);
    }
}

static void check_compact(point size) {
    rect view =
        is_portrait(size) ? (rect){0, 104, size.x, size.x * 9 / 16} : (rect){0, 0, size.x, size.y};
    gui_context gui = {.size = size, .view = view, .compact = true};
    frontend touched = {.devices.on_touch = true};
    hud_context hud = {&gui, &touched, NULL, &match, ME};
    compact_layout layout = hud_compact_layout(&hud);
    banner_layout banner = banner_lay_out(&hud);
    rect parts[5 + TOUCH_COUNT + BANNER_COUNTERS_MAX] = {layout.vitals, layout.minimap, layout.feed,
                                                         layout.chat, layout.tip};
    int count = 5;
    for (touch_control each = TOUCH_WALK; each <= TOUCH_PING; each++) {
        parts[count] = touch_layout_area(size, each);
        assert_true(parts[count].width >= FINGER && parts[count].height >= FINGER);
        /* These are discs, so their corners are free. */
        parts[count] =
            rect_grown(parts[count], each <= TOUCH_SWING ? -parts[count].width * 0.1F : 0);
        count++;
    }
    for (int i = 0; i < banner.count; i++)
        parts[count++] = banner.counters[i].area;
    assert_true(layout.chat.height >= CHAT_LINE && layout.chat.width >= 240);
    assert_apart_on_screen(parts, count, size);
}

static void check_compact_rosters(point size) {
    compact_layout layout = compact_layout_of(size, (rect){0, 0, size.x, size.y}, true);
    rect left = layout.rosters, right;
    assert_true(left.height >= 2 * ROSTER_LINE);
    left.width = COMPACT_CORNER;
    right = (rect){rect_right(layout.rosters) - left.width, left.y, left.width, left.height};
    rect parts[] = {
        left,           right,       layout.vitals, layout.banner,
        layout.minimap, layout.feed, layout.chat,   touch_layout_area(size, TOUCH_CAMERA)};
    assert_apart_on_screen(parts, COUNT_OF(parts), size);
}

TEST(nothing_on_a_touch_screen_overlaps_or_lies_under_a_thumb) {
    static const point sizes[] = {{844, 390}, {667, 375}, {740, 300}, {660, 296}, {1024, 768},
                                  {390, 844}, {390, 664}, {360, 600}, {768, 1024}};
    for (int i = 0; i < COUNT_OF(sizes); i++)
        check_compact_rosters(sizes[i]);
    for (int teams = 0; teams <= TEAMS_MAX; teams++)
        for (int counters = 0; counters <= COUNTERS_ALL; counters++) {
            set_match(teams, counters, true);
            for (int i = 0; i < COUNT_OF(sizes); i++)
                check_compact(sizes[i]);
        }
}

TEST(a_time_limit_shows_a_clock_that_the_mode_did_not_ask_for) {
    set_match(0, 0, true);
    match.head.match.seconds_left = 65;
    hud_context hud = context();
    banner_layout layout = banner_lay_out(&hud);
    assert_int_equal(layout.count, 1);
    assert_string_equal(layout.counters[0].value.text, "1:05");
}

/* The second frame comes late enough for whatever fades in to show. */
static void draw_hud(bool shows_scores) {
    static hud_state state;
    spectator spectator = {.scene = &match};
    player_controls controls = player_controls_create(&match);
    hud_context hud = context();
    state = (hud_state){.spectator = &spectator, .shows_scores = shows_scores};
    for (int frame = 0; frame < 2; frame++) {
        frontend_begin_frame(&ui, 1 + 0.6 * frame);
        hud_update(&state, &hud, &controls);
    }
    renderer_draw(ui.renderer, &match, &(render_options){.focus = {16, 10}});
    hud_draw(&state, &hud, &controls);
}

static int32_t any_team(rng *rng) {
    return rng_range(rng, 0, rng_below(rng, 4) ? TEAM_COUNT : TEAM_LAST);
}

/* The canvas asserts that each sprite exists, and the sanitizers watch the tables. */
TEST(any_description_draws_in_every_phase_with_any_team_and_outcome) {
    rng rng = {1};
    for (int round = 0; round < 400; round++) {
        set_match(round % (TEAMS_MAX + 1), round % (COUNTERS_ALL + 1), rng_range(&rng, 0, 1));
        match_state *now = &match.head.match;
        now->phase = rng_range(&rng, 0, PHASE_COUNT - 1);
        now->boss_phase = rng_range(&rng, 0, BOSS_PHASES);
        now->outcome = (outcome){rng_range(&rng, 0, OUTCOME_KIND_COUNT - 1), any_team(&rng),
                                 rng_range(&rng, 0, 2)};
        robots[0].state.team = match.head.standings[0].team = any_team(&rng);
        match.head.own.standing.team = any_team(&rng);
        draw_hud(rng_range(&rng, 0, 1));
        verdict_text text = verdict_describe(&match, (placing){0});
        assert_true(*text.title && *text.detail && *ui_text_mode_title(&described));
    }
}

static void report(hud_state *state, double now, event event) {
    player_controls controls = player_controls_create(&match);
    hud_context hud = context();
    hud.subject = ME;
    match.events = &event;
    match.event_count = 1;
    frontend_begin_frame(&ui, now);
    hud_update(state, &hud, &controls);
    match.event_count = 0;
}

TEST(a_burst_adds_up_to_one_number_for_a_player_or_whoever_is_watched) {
    static hud_state shown;
    for (int as_player = 0; as_player <= 1; as_player++) {
        set_match(0, 0, as_player);
        shown = (hud_state){0};
        const damage_number *all = shown.round.damage_numbers.all;
        for (int i = 0; i < 6; i++)
            report(&shown, 10 + 0.2 * i,
                   (event){EVENT_HIT, .actor = ME, .subject = 1, .amount = 7});
        report(&shown, 11, (event){EVENT_HIT, .actor = 3, .subject = 1, .amount = 7});
        assert_true(all[0].amount == 42 && all[1].amount == 0);
        report(&shown, 20, (event){EVENT_HIT, .actor = ME, .subject = 1, .amount = 7});
        assert_int_equal(all[1].amount, 7);
    }
}

TEST(every_death_has_a_card_that_blames_only_another_robot) {
    static hud_state shown;
    const entity_id actors[] = {1, ME, 0};
    for (int i = 0; i < CAUSE_COUNT * COUNT_OF(actors); i++) {
        set_match(0, 0, i % 2);
        spectator spectator = {.scene = &match};
        shown = (hud_state){.spectator = &spectator};
        robots[ME - 1].state.status = STATUS_DEAD;
        robots[0].state.chassis = CHASSIS_BULWARK;
        event kill = {EVENT_KILL, .actor = actors[i / CAUSE_COUNT], .subject = ME, .amount = 34,
                      .detail = i % CAUSE_COUNT};
        report(&shown, 10, kill);
        const death_card *card = &shown.round.death_card;
        bool is_blamed = kill.actor == 1 && kill.detail != CAUSE_ENEMY;
        assert_string_equal(card->killer.name, is_blamed ? "Ada" : "");
        assert_string_equal(shown.round.kill_feed.lines[0].actor.name, card->killer.name);
        assert_true(!is_blamed ||
                    (card->killer.chassis == CHASSIS_BULWARK && card->killer_health == 34));

        player_controls controls = player_controls_create(&match);
        hud_context hud = context();
        hud.subject = ME;
        frontend_begin_frame(&ui, 11);
        renderer_draw(ui.renderer, &match, &(render_options){.focus = {16, 10}});
        hud_draw(&shown, &hud, &controls);
    }
}

TEST(the_clicks_of_a_fight_pick_no_chassis_but_one_after_a_pause_does) {
    set_match(0, 0, true);
    match.head.own.respawn_ticks = TICK_HZ;
    frontend_begin_frame(&ui, 10);
    hud_context hud = context();
    chassis_picker picker = {0};
    chassis_picker_update(&picker, &hud, true);
    assert_true(picker.grid.area.y >= HEIGHT - HUD_MARGIN - HUD_FOOT); /* It hides no fight. */
    point card = rect_centre(card_grid_cell(&picker.grid, CHASSIS_SAPPER));
    chassis_id picked;
    for (int i = 1; i <= 10; i++)
        assert_false(chassis_picker_press(&picker, card, 10 + 0.2 * i, &picked));
    assert_true(chassis_picker_press(&picker, card, 12.5, &picked));
    assert_int_equal(picked, CHASSIS_SAPPER);
}

TEST(a_panel_fades_while_a_living_robot_is_behind_it) {
    set_match(0, 0, true);
    frontend_begin_frame(&ui, 1);
    renderer_draw(ui.renderer, &match, &(render_options){.focus = {16, 10}});
    hud_context hud = context();
    rect panel = rect_around(hud_to_screen(&hud, robots[4].position), 40, 40);
    assert_true(hud_faded_over(&hud, panel).opacity < 0.3F);
    robots[4].state.status = STATUS_DEAD;
    assert_float_equal(hud_faded_over(&hud, panel).opacity, 1, 0.001);
}

/* Text is far brighter than the floor, the stars and the headline's band. */
static int count_white_pixels(int left, int right) {
    canvas_paint(ui.canvas);
    uint8_t *pixels = canvas_read(ui.canvas);
    int count = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = left; x < right; x++)
            count += pixels[3 * ((size_t)y * WIDTH + (size_t)x)] > 230;
    free(pixels);
    return count;
}

TEST(the_longest_texts_stay_on_the_screen) {
    for (int shows_scores = 0; shows_scores <= 1; shows_scores++) {
        set_match(0, 0, true);
        match.entities.count = 0; /* A notice would fade over them. */
        match.head.match.phase = PHASE_WARMUP;
        draw_hud(shows_scores);
        int at_edge = count_white_pixels(0, EDGE), in_all = count_white_pixels(0, WIDTH);
        memset(described.title, 'W', sizeof described.title - 1);
        memset(described.goal, 'W', sizeof described.goal - 1);
        draw_hud(shows_scores);
        assert_true(count_white_pixels(0, WIDTH) > in_all);
        assert_int_equal(count_white_pixels(0, EDGE), at_edge);
    }
}

static void check_results(outcome outcome, verdict expected, const char *title, const char *detail,
                          const entity_id podium[PODIUM_PLACES]) {
    match.head.match.phase = PHASE_RESULTS;
    match.head.match.outcome = outcome;
    assert_int_equal(verdict_of(&match.head), expected);
    verdict_text text = verdict_describe(&match, (placing){0});
    assert_string_equal(text.title, title);
    assert_string_equal(text.detail, detail);
    standing placed[PODIUM_PLACES] = {0};
    int count = verdict_podium(&match.head, placed);
    for (int i = 0; i < PODIUM_PLACES; i++)
        assert_int_equal(i < count ? placed[i].id : 0, podium[i]);
}

TEST(the_winning_teams_best_stand_on_the_podium) {
    set_match(4, COUNTER_TEAMS, true);
    check_results((outcome){OUTCOME_WON, .team = TEAM_B}, VERDICT_VICTORY, "VICTORY",
                  "Team Diamond wins", (entity_id[]){2, 6, 10});
    check_results((outcome){OUTCOME_WON, .team = TEAM_A + 3}, VERDICT_DEFEAT, "DEFEAT",
                  "Team Star wins", (entity_id[]){4, 8, 12});
    set_match(1, 0, true);
    check_results((outcome){OUTCOME_WON, .team = TEAM_A}, VERDICT_VICTORY, "VICTORY",
                  "Everyone wins", (entity_id[]){1, 2, 3});
}

TEST(a_squad_wins_together_and_the_rest_are_told_their_places) {
    set_match(0, COUNTER_SCORE, true);
    for (int i = 0; i < STANDINGS_MAX; i++)
        match.head.standings[i].team = SQUAD_FIRST + i % 4;
    match.head.own.standing.team = SQUAD_FIRST + 1;
    check_results((outcome){OUTCOME_WON, .team = SQUAD_FIRST}, VERDICT_NEUTRAL, "2ND PLACE",
                  "Squad 1 wins", (entity_id[]){1, 5, 9});
    check_results((outcome){OUTCOME_WON, .team = SQUAD_FIRST + 1}, VERDICT_VICTORY, "VICTORY",
                  "Your squad wins", (entity_id[]){2, 6, 10});
}

TEST(a_placing_outlasts_being_sidelined_and_a_latecomer_has_none) {
    for (int is_late = 0; is_late <= 1; is_late++) {
        placing earned = {0};
        set_match(0, COUNTER_SCORE, true);
        described.one_life = true;
        robots[ME - 1].state.status = is_late ? STATUS_DEAD | STATUS_OUT : 0;
        placing_update(&earned, &match);
        robots[ME - 1].state.status = STATUS_DEAD | STATUS_OUT;
        match.head.own.rank = 12;
        placing_update(&earned, &match);
        set_match(0, COUNTER_SCORE, false);
        described.one_life = match.sidelined = true;
        placing_update(&earned, &match);
        assert_string_equal(verdict_describe(&match, earned).title,
                            is_late ? "ROUND OVER" : "12TH PLACE");
    }
}

TEST(a_far_kill_in_a_crowd_is_listed_with_both_teams) {
    static hud_state shown;
    enum { FAR = 100, FARTHER };
    for (int teams = 2; teams <= 4; teams += 2) {
        set_match(teams, COUNTER_TEAMS, true);
        match.head.match.players = 200;
        shown = (hud_state){0};
        const kill_feed_line *line = shown.round.kill_feed.lines;
        report(&shown, 10,
               (event){EVENT_KILL, .actor = FAR, .subject = FARTHER, .actor_team = TEAM_B,
                       .subject_team = TEAM_A});
        assert_true(line->actor.team == TEAM_B && line->actor.has_shape);
        assert_true(line->subject.team == TEAM_A && line->subject.has_shape);
    }
}

TEST(a_draw_and_a_round_with_nothing_to_win_have_no_victory_and_no_podium) {
    for (int teams = 0; teams <= TEAMS_MAX; teams++) {
        set_match(teams, 0, true);
        check_results((outcome){.kind = OUTCOME_DRAW}, VERDICT_NEUTRAL, "DRAW",
                      "The lead is shared", (entity_id[]){0, 0, 0});
        check_results((outcome){.kind = OUTCOME_ENDED}, VERDICT_NEUTRAL, "ROUND OVER",
                      "The round ended with no winner", (entity_id[]){0, 0, 0});
    }
}

TEST(a_winner_who_leaves_keeps_first_place) {
    set_match(0, COUNTER_LEADERS, true);
    outcome won = {OUTCOME_WON, .player = 1};
    check_results(won, VERDICT_NEUTRAL, "2ND PLACE", "Ada wins", (entity_id[]){1, 2, 3});
    memmove(match.head.standings, match.head.standings + 1, (STANDINGS_MAX - 1) * sizeof(standing));
    match.head.own.rank = 1;
    check_results(won, VERDICT_NEUTRAL, "ROUND OVER", "Ada wins", (entity_id[]){1, 2, 3});
}

static int open_window(void **state) {
    (void)state;
    problem why;
    ui.settings = settings_default();
    if (!frontend_open(&ui, &(window_def){WIDTH, HEIGHT, .allow_offscreen = true}, &why))
        fail_msg("%s", why.text);
    yard.map = tilemap_create(32, 20);
    defaults = rules_default();
    return 0;
}

static int close_window(void **state) {
    (void)state;
    frontend_close(&ui);
    tilemap_free(&yard.map);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_counter_has_a_place_of_its_own_clear_of_the_corners),
        cmocka_unit_test(nothing_on_a_touch_screen_overlaps_or_lies_under_a_thumb),
        cmocka_unit_test(a_time_limit_shows_a_clock_that_the_mode_did_not_ask_for),
        cmocka_unit_test(any_description_draws_in_every_phase_with_any_team_and_outcome),
        cmocka_unit_test(a_burst_adds_up_to_one_number_for_a_player_or_whoever_is_watched),
        cmocka_unit_test(every_death_has_a_card_that_blames_only_another_robot),
        cmocka_unit_test(the_clicks_of_a_fight_pick_no_chassis_but_one_after_a_pause_does),
        cmocka_unit_test(a_panel_fades_while_a_living_robot_is_behind_it),
        cmocka_unit_test(the_longest_texts_stay_on_the_screen),
        cmocka_unit_test(the_winning_teams_best_stand_on_the_podium),
        cmocka_unit_test(a_squad_wins_together_and_the_rest_are_told_their_places),
        cmocka_unit_test(a_placing_outlasts_being_sidelined_and_a_latecomer_has_none),
        cmocka_unit_test(a_far_kill_in_a_crowd_is_listed_with_both_teams),
        cmocka_unit_test(a_draw_and_a_round_with_nothing_to_win_have_no_victory_and_no_podium),
        cmocka_unit_test(a_winner_who_leaves_keeps_first_place),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
