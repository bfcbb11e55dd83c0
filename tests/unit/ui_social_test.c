/* The whole program, from a ping to a vote, with keys, a gamepad and a finger. */
#include "tests/support/running_app.h"

#include "client/ui/hud/awards.h"
#include "client/ui/hud/vote_cards.h"
#include "client/ui/input/ping_aim.h"

static const scene *const match = &test_app.session.scene;
static const results_screen *const results = &test_app.screen.hud.round.results;

/* The server runs in this thread, so the test keeps its own time, and a slow machine ends no vote.
 */
static void pass_time(void) {
    app_frame(&test_app, test_app.frontend.gui.time + 0.12);
}

#define PLAY_UNTIL(condition)                                                                      \
    for (int frames = 0; !(condition); pass_time())                                                \
    assert_true(++frames < 500)

static void send_event(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    pass_time();
}

static void press_key(SDL_Scancode which) {
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = which}});
    send_event((SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = which}});
}

static void set_button(SDL_GameControllerButton which, bool down) {
    send_event((SDL_Event){.cbutton = {down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                       .button = (Uint8)which, .state = down}});
}

static void press_button(SDL_GameControllerButton which) {
    set_button(which, true);
    set_button(which, false);
}

static void tap(rect area) {
    point size = test_app.frontend.devices.fingers.size, at = rect_centre(area);
    send_event(
        (SDL_Event){.tfinger = {SDL_FINGERDOWN, .touchId = 1, 1, at.x / size.x, at.y / size.y}});
    send_event(
        (SDL_Event){.tfinger = {SDL_FINGERUP, .touchId = 1, 1, at.x / size.x, at.y / size.y}});
}

static bool shows(callout_kind kind) {
    for (int i = 0; i < match->callouts.count; i++)
        if (match->callouts.items[i].callout.kind == (int32_t)kind)
            return true;
    return false;
}

static const ballot *the_ballot(void) {
    return &net_client_get_social(test_app.session.client)->ballot;
}

static int set_up(void **state) {
    static const char *const settings[] = {"rotation=crucible,commons,depot", "warmup_time=0",
                                           NULL};
    scratch_enter(state);
    start_test_app(667, 375);
    app_open(&test_app, &(session_def){.local_settings = settings});
    PLAY_UNTIL(test_app.leaving == REQUEST_NONE && test_app.session.playing && match->own &&
               match->own->state.health > 0);
    return 0;
}

static int tear_down(void **state) {
    app_stop(&test_app);
    frontend_close(&test_app.frontend);
    return scratch_leave(state);
}

TEST(a_ping_is_of_what_is_pointed_at_or_aimed_along) {
    scene made = {.terrain = match->terrain};
    LIST_PUSH(made.entities, (scene_entity){{1, KIND_CHARACTER, .health = 9}, .position = {2, 2}});
    LIST_PUSH(
        made.entities,
        (scene_entity){{2, KIND_CHARACTER, .health = 9}, .position = {12, 3}, .hostile = true});
    LIST_PUSH(made.pieces,
              (scene_entity){{3, KIND_PIECE, .type = PIECE_ITEM}, .position = {2, 12}});
    made.own = &made.entities.items[0];
    assert_int_equal(ping_at(&made, (point){2, 2}).kind, CALLOUT_HELP);
    assert_int_equal(ping_at(&made, (point){11, 3}).target, 2);
    assert_int_equal(ping_at(&made, (point){2, 11}).kind, CALLOUT_OBJECTIVE);
    assert_true(vec2_is_zero(ping_at(&made, (point){-7, -7}).place));
    player_controls pad = {&made, .aim = {1, 0}, .on_pad = true};
    assert_int_equal(ping_aimed(&pad).target, 2);
    pad.aim = (point){0.7F, 0.7F};
    assert_int_equal(ping_aimed(&pad).kind, CALLOUT_PLACE);
    scene_free(&made);
}

/* The canvas asserts that each sprite exists. */
TEST(every_award_and_callout_has_its_words_and_its_picture) {
    for (stat_kind each = STAT_NONE + 1; each < STAT_COUNT; each++)
        assert_true(award_texts[each].title && award_texts[each].once && award_texts[each].often &&
                    canvas_image(test_app.frontend.canvas, "icon", award_texts[each].icon, 0));
    for (int kind = 0; kind < CALLOUT_KIND_COUNT; kind++)
        assert_non_null(canvas_image(test_app.frontend.canvas, "callout", callout_names[kind], 0));
}

TEST(a_pad_and_a_finger_choose_from_the_wheel) {
    set_button(SDL_CONTROLLER_BUTTON_LEFTSTICK, true);
    PLAY_UNTIL(test_app.screen.hud.round.wheel.is_open);
    send_event((SDL_Event){
        .caxis = {SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_RIGHTX, .value = 32000}});
    send_event(
        (SDL_Event){.caxis = {SDL_CONTROLLERAXISMOTION, .axis = SDL_CONTROLLER_AXIS_RIGHTX}});
    set_button(SDL_CONTROLLER_BUTTON_LEFTSTICK, false);
    PLAY_UNTIL(shows(CALLOUT_YES));

    tap((rect){300, 200, 0, 0});
    tap(touch_layout_area(test_app.screen.hud.touch.size, TOUCH_PING));
    point centre = test_app.screen.hud.round.wheel.centre;
    tap((rect){centre.x, centre.y + 90, 0, 0});
    PLAY_UNTIL(shows(CALLOUT_HELP));
}

TEST(keys_a_pad_and_a_finger_each_vote_and_the_winner_is_played) {
    net_client_say(test_app.session.client, "/set overtime 0", false);
    net_client_say(test_app.session.client, "/set time_limit 0.1", false);
    PLAY_UNTIL(results->shows && the_ballot()->count == 3);
    PLAY_UNTIL(results->page == RESULTS_VOTE || (press_key(SDL_SCANCODE_SPACE), false));
    PLAY_UNTIL(the_ballot()->chosen == 3 || (press_key(SDL_SCANCODE_3), false));
    press_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    press_button(SDL_CONTROLLER_BUTTON_A);
    PLAY_UNTIL(the_ballot()->chosen == 1);
    tap((rect){300, 20, 0, 0});
    tap(vote_cards_area(results_body(&test_app.frontend.gui, RESULTS_VOTE), 3, 2));
    int voted_in = match->match;
    PLAY_UNTIL(test_app.session.playing && match->match != voted_in);
    assert_string_equal(match->terrain->map.title, "Depot");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ping_is_of_what_is_pointed_at_or_aimed_along),
        cmocka_unit_test(every_award_and_callout_has_its_words_and_its_picture),
        cmocka_unit_test(a_pad_and_a_finger_choose_from_the_wheel),
        cmocka_unit_test(keys_a_pad_and_a_finger_each_vote_and_the_winner_is_played),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
