/* The whole program from a fresh folder: the first launch, the tutorial, and what is kept. */
#include "tests/support/running_app.h"

#include "client/ui/frontend/control_names.h"

#define K(name) SDL_SCANCODE_##name
#define PRESS(...) press_all((const SDL_Scancode[]){__VA_ARGS__, SDL_SCANCODE_UNKNOWN})

static frontend *const ui = &test_app.frontend;
static const scene *const match = &test_app.session.scene;

static void press_all(const SDL_Scancode *keys) {
    for (; *keys; keys++) {
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = *keys}});
        SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = *keys}});
        run_frame();
    }
}

static void launch(void) {
    test_app.welcomes = true;
    start_test_app(320, 180);
    run_frame();
}

static void quit(void) {
    app_stop(&test_app);
    frontend_close(ui);
    memset(&test_app, 0, sizeof test_app);
}

static void wait_for_play(void) {
    RUN_UNTIL(test_app.leaving == REQUEST_NONE && test_app.session.playing && match->own &&
              *scene_name(match, match->own->state.id));
}

TEST(a_name_and_paint_are_asked_for_once_and_reach_the_match) {
    launch();
    assert_int_equal(menu_page(&test_app.menu), PAGE_WELCOME);
    SDL_PushEvent(&(SDL_Event){.text = {SDL_TEXTINPUT, .text = "Ada"}});
    livery first = frontend_livery(ui);
    PRESS(K(RETURN), K(RIGHT), K(DOWN), K(DOWN), K(RETURN));
    livery chosen = {first.paint % FREE_PAINTS + 1, first.head};
    wait_for_play();
    assert_true(match->mode->practice);
    assert_string_equal(scene_name(match, match->own->state.id), "Ada");
    assert_int_equal(scene_livery(match, match->own->state.id).paint, chosen.paint);

    PRESS(K(ESCAPE), K(DOWN), K(RETURN));
    wait_for_play();
    assert_string_equal(match->mode->name, "deathmatch");
    quit();
    launch();
    assert_int_equal(menu_page(&test_app.menu), PAGE_TITLE);
    assert_string_equal(ui->settings.name, "Ada");
    assert_memory_equal(&ui->profile.profile.livery, &chosen, sizeof chosen);
    quit();
}

TEST(only_one_who_chooses_it_is_called_pilot) {
    scratch_write("settings.ini", "format = 1\nname = \"Pilot\"\nmusic_volume = 15\n");
    launch();
    assert_int_equal(menu_page(&test_app.menu), PAGE_WELCOME);
    assert_string_not_equal(ui->settings.name, "Pilot");
    SDL_PushEvent(&(SDL_Event){.text = {SDL_TEXTINPUT, .text = "Pilot"}});
    PRESS(K(RETURN), K(ESCAPE));
    quit();
    launch();
    assert_int_equal(menu_page(&test_app.menu), PAGE_TITLE);
    assert_string_equal(ui->settings.name, "Pilot");
    assert_int_equal(ui->settings.music_volume, 15);
    quit();
}

TEST(a_released_name_is_not_asked_for_and_what_is_locked_is_only_tried_on) {
    scratch_write("settings.ini", "format = 1\nname = \"Zoë\"\n");
    launch();
    assert_int_equal(menu_page(&test_app.menu), PAGE_TITLE);
    PRESS(K(UP), K(UP), K(RETURN), K(RETURN), K(DOWN));
    while (test_app.menu.livery.paint + 1 != PAINT_ACID)
        PRESS(K(RIGHT));
    assert_int_equal(frontend_livery(ui).paint, FREE_PAINTS);
    PRESS(K(DOWN));
    while (test_app.menu.livery.head + 1 <= FREE_HEADS)
        PRESS(K(RIGHT));
    assert_int_equal(frontend_livery(ui).head, FREE_HEADS);
    PRESS(K(UP));

    profile_store_add(&ui->profile, &(profile){.chassis = {{{[METRIC_KILLS] = 10}}}});
    PRESS(K(LEFT), K(RIGHT), K(ESCAPE));
    assert_int_equal(frontend_livery(ui).paint, PAINT_ACID);
    quit();
}

TEST(a_label_names_the_controls_that_are_in_use) {
    const char *label = "{walk} {dash} {charge} {stun} {jump} {";
    launch();
    bindings_assign(&test_app.frontend.settings.keys[PRESET_MODERN], COMMAND_DASH, 0, K(V));
    assert_string_equal(control_names_fill(ui, label).text, "[W A S D] [V] [RMB] [2] {jump} {");
    ui->settings.controls = PRESET_CLASSIC;
    assert_string_equal(control_names_fill(ui, label).text,
                        "[↑ ← ↓ →] [Shift] [Ctrl] [T twice] {jump} {");
    ui->devices.on_pad = true;
    assert_string_equal(control_names_fill(ui, label).text, "[Left stick] [LT] [RB] [X] {jump} {");
    ui->devices.on_touch = true;
    assert_string_equal(control_names_fill(ui, label).text,
                        "[Left stick] [Dash] [Charge] [Stun] {jump} {");
    quit();
}

static void assert_sides_and_paints_show(livery own) {
    int paints = 0, robots = 0;
    for (const standing *row = match->head.standings; row->id; row++, robots++) {
        livery livery = scene_livery(match, row->id);
        outfit worn = outfit_of(match, row->id, row->team);
        colour side = palette_piece(match, row->team), paint = palette_paint(livery.paint);
        assert_memory_equal(&worn.armour, &side, sizeof side);
        assert_memory_equal(&worn.trim, &paint, sizeof paint);
        if (!(row->status & STATUS_BOT))
            assert_memory_equal(&livery, &own, sizeof own);
        paints |= 1 << livery.paint;
    }
    assert_int_equal(robots, 6);
    assert_int_equal(__builtin_popcount((unsigned)paints), robots);
}

TEST(in_teams_the_armour_is_the_sides_and_the_head_ones_own_live_and_in_a_replay) {
    static const char *const settings[] = {"mode=teams", "bots=5", "warmup_time=0", NULL};
    livery own = {PAINT_GOLD, HEAD_CROWN};
    scratch_write("settings.ini", "name = Ada\n");
    launch();
    profile_store_add(&ui->profile, &(profile){.livery = own});
    app_open(&test_app, &(session_def){.local_settings = settings, .record = "a.replay"});
    wait_for_play();
    RUN_UNTIL(profile_find_mode(&ui->profile.profile, "teams") || (PRESS(K(W)), false));
    assert_sides_and_paints_show(own);

    app_open(&test_app,
             &(session_def){.spectator = true, .replay = {file_path_of("a.replay"), .start = 0.5}});
    RUN_UNTIL(test_app.leaving == REQUEST_NONE && test_app.session.playing);
    assert_sides_and_paints_show(own);
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_name_and_paint_are_asked_for_once_and_reach_the_match),
        SCRATCH_TEST(only_one_who_chooses_it_is_called_pilot),
        SCRATCH_TEST(a_released_name_is_not_asked_for_and_what_is_locked_is_only_tried_on),
        SCRATCH_TEST(a_label_names_the_controls_that_are_in_use),
        SCRATCH_TEST(in_teams_the_armour_is_the_sides_and_the_head_ones_own_live_and_in_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
