/* The whole program, with its own server, played with fingers on a phone's screen. */
#include "tests/support/running_app.h"

#include "client/ui/menu/loading_screen.h"

enum { LEFT = 1, RIGHT, THIRD };

static const scene *const match = &test_app.session.scene;
static const own_state *const own = &test_app.session.scene.head.own;
static const form *const page = &test_app.menu.form;

static void send_event(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    run_frame();
}

static void touch(Uint32 type, int finger, point at) {
    point size = test_app.frontend.devices.fingers.size;
    send_event((SDL_Event){.tfinger = {type, .touchId = 1, finger, at.x / size.x, at.y / size.y}});
}

static void press_key(SDL_Scancode which) {
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = which}});
    send_event((SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = which}});
}

static void tap(point at) {
    touch(SDL_FINGERDOWN, THIRD, at);
    touch(SDL_FINGERUP, THIRD, at);
}

/* Leaves the finger down, and returns where it is. */
static point push(int finger, point from, point by) {
    touch(SDL_FINGERDOWN, finger, from);
    touch(SDL_FINGERMOTION, finger, point_add(from, by));
    return point_add(from, by);
}

static void swipe(point from, point by) {
    touch(SDL_FINGERUP, THIRD, push(THIRD, from, by));
}

static point place_of(touch_control control) {
    return rect_centre(touch_layout_area(test_app.screen.hud.touch.size, control));
}

static int scroll_to(const char *label) {
    int row = 0;
    while (row < page->count && strcmp(page->rows[row].label, label) != 0)
        row++;
    assert_true(row < page->count);
    RUN_UNTIL((row >= page->first && row < page->first + page->shown) ||
              (swipe(rect_centre(page->area), (point){0, row < page->first ? 50 : -50}), false));
    return row;
}

static void choose(const char *label) {
    tap(rect_centre(form_row_area(page, scroll_to(label))));
}

static void open_session(session_def def) {
    app_open(&test_app, &def);
    RUN_UNTIL(test_app.leaving == REQUEST_NONE && test_app.session.playing &&
              match->head.match.phase == PHASE_PLAYING);
    run_frame();
}

static void wait_ticks(int ticks) {
    const net_client_status *status = net_client_get_status(test_app.session.client);
    int64_t end = status->inputs + ticks;
    RUN_UNTIL(status->inputs >= end);
}

static void assert_nothing_is_held(void) {
    input next = player_controls_take_input(&test_app.screen.controls);
    assert_int_equal(next.buttons, 0);
    assert_true(vec2_is_zero(next.move));
    for (touch_control each = TOUCH_WALK; each < TOUCH_COUNT; each++)
        assert_false(touch_controls_is_held(&test_app.screen.hud.touch, each));
}

static void hold_everything(void) {
    push(LEFT, place_of(TOUCH_WALK), (point){50, 0});
    push(RIGHT, place_of(TOUCH_AIM), (point){0, -50});
    push(THIRD, place_of(TOUCH_CHARGE), (point){-300, 0});
    RUN_UNTIL(own->body.weapon.held);
}

static int set_up(void **state) {
    scratch_enter(state);
    start_test_app(844, 390);
    run_frame();
    return 0;
}

static int tear_down(void **state) {
    app_stop(&test_app);
    frontend_close(&test_app.frontend);
    return scratch_leave(state);
}

TEST(the_first_touch_changes_the_layout_and_a_tap_chooses_as_it_lifts) {
    tap(point_scale(rect_centre(form_row_area(page, 0)), test_app.frontend.gui.unit));
    assert_true(test_app.frontend.gui.compact);
    assert_int_equal(test_app.leaving, REQUEST_NONE);

    point settings = rect_centre(form_row_area(page, scroll_to("Settings")));
    touch(SDL_FINGERDOWN, LEFT, settings);
    assert_int_equal(menu_page(&test_app.menu), PAGE_TITLE);
    touch(SDL_FINGERUP, LEFT, settings);
    assert_int_equal(menu_page(&test_app.menu), PAGE_SETTINGS);
}

TEST(dragging_moves_a_slider_sideways_and_scrolls_up_and_down) {
    const settings *chosen = &test_app.frontend.settings;
    rect slider = form_control_area(page, scroll_to("Music"));
    swipe(rect_centre(slider), (point){-slider.width / 4, 0});
    assert_int_equal(chosen->music_volume, 25);
    settings before = *chosen;
    swipe(rect_centre(slider), (point){5, -2 * FINGER});
    assert_int_equal(page->first, 2);
    assert_memory_equal(chosen, &before, sizeof before);
    tap(rect_centre(page->back));
    assert_int_equal(menu_page(&test_app.menu), PAGE_TITLE);
}

TEST(every_page_fits_every_screen_with_room_for_a_finger_and_a_way_back) {
    static const SDL_Point sizes[] = {{667, 375}, {740, 300}, {1024, 768},
                                      {390, 844}, {360, 640}, {844, 390}};
    static const page_id pages[] = {
        PAGE_TITLE,   PAGE_HOST,   PAGE_JOIN,    PAGE_REPLAYS,  PAGE_SETTINGS, PAGE_KEYS,
        PAGE_HELP,    PAGE_MATCH,  PAGE_FAILURE, PAGE_PASSWORD, PAGE_NEW_KEY,  PAGE_CHASSIS,
        PAGE_WELCOME, PAGE_LIVERY, PAGE_PLAY,    PAGE_PROFILE,  PAGE_TRAINED,  PAGE_LEAVE};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(canvas_window(test_app.frontend.canvas), sizes[i].x, sizes[i].y);
        for (int j = 0; j < COUNT_OF(pages); j++) {
            menu_open(&test_app.menu, pages[j]);
            run_frame();
            /* The canvas asserts that each picture on a tab exists. */
            for (int tab = 1; tab < page->tab_count; tab++) {
                tap((point){page->tabs.x +
                                page->tabs.width * ((float)tab + 0.5F) / (float)page->tab_count,
                            rect_centre(page->tabs).y});
                assert_int_equal(page->tab, tab);
            }
            assert_float_equal(test_app.frontend.gui.unit, 1, 0);
            for (int row = page->first; row < page->first + page->shown; row++) {
                rect area = form_row_area(page, row);
                assert_true(area.height >= FINGER - 0.01F && area.x >= 0 && area.y >= 0);
                assert_true(rect_right(area) <= (float)sizes[i].x &&
                            rect_bottom(area) <= (float)sizes[i].y);
            }
            if (pages[j] == PAGE_TITLE)
                test_app.menu.depth--;
            else if (pages[j] == PAGE_MATCH)
                choose("Resume");
            else
                tap(rect_centre(page->back));
            assert_int_equal(test_app.menu.depth, 1);
        }
    }
}

static bool stay_silent(session_server *server, double now, problem *why) {
    (void)server, (void)now, (void)why;
    return true;
}

static void close_silent_server(session_server *server) {
    free(server);
}

static session_server *open_silent_server(const session_def *def, problem *why) {
    (void)def, (void)why;
    session_server *server = NEW(session_server);
    *server = (session_server){.update = stay_silent, .close = close_silent_server};
    return server;
}

TEST(the_loading_screen_can_be_left) {
    static platform slow;
    slow = test_platform;
    slow.open_server = open_silent_server;
    test_app.frontend.platform = &slow;
    app_open(&test_app, &(session_def){0});
    RUN_UNTIL(!test_app.at_title && process_now() > test_app.waiting_at + 0.5);
    tap(rect_centre(loading_screen_leave_area(&test_app.frontend.gui)));
    assert_int_equal(test_app.leaving, REQUEST_LEAVE);
    RUN_UNTIL(test_app.at_title);
    test_app.frontend.platform = &test_platform;
}

TEST(two_thumbs_walk_and_fire_at_the_guns_rate_while_a_third_finger_dashes) {
    open_session((session_def){.hosted = {.mode = "sandbox", .bots = "0", .npcs = "0"}});
    cell beside = cell_at(own->pose.position);
    beside.x++;
    float way = tilemap_is_wall(&match->terrain->map, beside) ? -1 : 1;
    fixed start = own->pose.position.x;
    point left = push(LEFT, (point){250, 150}, (point){way * 50, 0});
    point right = push(RIGHT, (point){600, 150}, (point){0, 50});
    RUN_UNTIL((float)(own->pose.position.x - start) * way > 0 &&
              own->pose.heading == ANGLE_QUARTER);
    RUN_UNTIL((assert_true(own->body.weapon.charge < match->rules->charge_least),
               own->body.weapon.shots >= 4));
    tap(place_of(TOUCH_DASH));
    RUN_UNTIL(own->body.dash_cooldown > 0);

    touch(SDL_FINGERUP, LEFT, left);
    touch(SDL_FINGERUP, RIGHT, right);
    wait_ticks(match->rules->blaster_reload);
    int32_t shots = own->body.weapon.shots;
    wait_ticks(2 * match->rules->blaster_reload);
    assert_int_equal(own->body.weapon.shots, shots);
    assert_nothing_is_held();
}

TEST(the_charge_button_is_dragged_to_aim_and_fires_as_it_lifts) {
    point at = push(RIGHT, place_of(TOUCH_CHARGE), (point){-200, 0});
    RUN_UNTIL(own->body.weapon.charge > match->rules->charge_least &&
              own->pose.heading == 2 * ANGLE_QUARTER);
    int32_t shots = own->body.weapon.shots;
    touch(SDL_FINGERUP, RIGHT, at);
    RUN_UNTIL(own->body.weapon.shots == shots + 1);
    assert_int_equal(own->pose.heading, 2 * ANGLE_QUARTER);
}

TEST(an_action_looks_for_its_target_at_once_and_is_never_left_armed) {
    tap(place_of((touch_control)(TOUCH_ACTION + ACTION_STUN)));
    assert_int_equal(test_app.screen.controls.action, ACTION_STUN);
    assert_int_equal(test_app.screen.controls.refusal, REFUSAL_NO_TARGET);
    assert_false(test_app.screen.controls.armed);
}

TEST(losing_the_focus_or_using_a_key_lets_go_of_everything) {
    hold_everything();
    send_event((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    touch(SDL_FINGERMOTION, LEFT, (point){300, 300});
    assert_nothing_is_held();

    hold_everything();
    press_key(SDL_SCANCODE_F12);
    assert_nothing_is_held();
    assert_int_equal(test_app.screen.hud.touch.shown, 0);
}

TEST(the_menu_lets_go_of_everything) {
    hold_everything();
    touch(SDL_FINGERDOWN, THIRD + 1, place_of(TOUCH_MENU));
    touch(SDL_FINGERUP, THIRD + 1, place_of(TOUCH_MENU));
    assert_int_equal(menu_page(&test_app.menu), PAGE_MATCH);
    assert_nothing_is_held();
    choose("Resume");
    swipe(place_of(TOUCH_MENU), (point){0, 100});
    assert_int_equal(test_app.menu.depth, 0);
}

TEST(the_keys_that_end_a_chat_line_do_not_hide_the_controls) {
    const chat *chat = &test_app.screen.hud.chat;
    tap(place_of(TOUCH_CHAT));
    send_event((SDL_Event){.text = {SDL_TEXTINPUT, .text = "hello"}});
    press_key(SDL_SCANCODE_RETURN);
    RUN_UNTIL(strcmp(chat->lines[0].chat.text, "hello") == 0);
    assert_true(touch_controls_shows(&test_app.screen.hud.touch, TOUCH_WALK));
}

TEST(a_tap_in_the_warm_up_picks_the_chassis_for_the_round) {
    static const char *changed[] = {"warmup_time=3"};
    const chassis_picker *picker = &test_app.screen.hud.picker;
    app_open(&test_app,
             &(session_def){.hosted = {.bots = "0", .rules = {.items = changed, .count = 1}}});
    RUN_UNTIL(picker->shows && process_now() > picker->guard.shown_at + 0.6);
    tap(rect_centre(card_grid_cell(&picker->grid, CHASSIS_LANCER)));
    RUN_UNTIL(own->body.chassis == CHASSIS_LANCER);
    test_app.frontend.settings.chassis = CHASSIS_RANGER;
}

TEST(a_module_is_chosen_by_a_tap_by_its_key_or_by_its_button) {
    static const char *changed[] = {"warmup_time=0", "first_wave=4", "wave_break=60"};
    const module_picker *picker = &test_app.screen.hud.round.cards;
    open_session((session_def){
        .hosted = {.mode = "waves", .bots = "0", .rules = {.items = changed, .count = 3}}});
    module_set wanted = 0;
    for (int card = 0; card < OFFER_CARDS; card++) {
        RUN_UNTIL(picker->shows && !picker->chosen && process_now() > picker->guard.shown_at + 0.7);
        wanted |= 1 << module_offer_at(&own->offer, card);
        if (card == 0)
            tap(rect_centre(picker->cards[card]));
        else
            game_screen_press(&test_app.screen, card == 1 ? SDL_SCANCODE_2 : KEY_PAD_B, false);
        RUN_UNTIL(own->modules == wanted);
    }
}

TEST(a_spectator_pans_pinches_and_taps_to_follow) {
    open_session((session_def){.spectator = true,
                               .hosted = {.mode = "sandbox", .bots = "0", .npcs = "8"},
                               .record = "match.orb"});
    const spectator *viewer = &test_app.screen.spectator;
    point middle = {422, 170};
    swipe(middle, (point){20, 0});
    assert_int_equal(viewer->kind, CAMERA_FREE);

    float steps = viewer->zoom_steps;
    touch(SDL_FINGERDOWN, LEFT, (point){300, 170});
    touch(SDL_FINGERUP, RIGHT, push(RIGHT, (point){500, 170}, (point){-100, 0}));
    touch(SDL_FINGERUP, LEFT, (point){300, 170});
    assert_true(viewer->zoom_steps > steps);
    assert_int_equal(viewer->kind, CAMERA_FREE);

    tap(place_of(TOUCH_CAMERA));
    assert_int_equal(viewer->kind, CAMERA_MAP);
    RUN_UNTIL(fabsf(viewer->spring.zooming) < 0.1F && point_length(viewer->spring.velocity) < 1);
    const scene_entity *seen = scene_nth(match, 0);
    for (int i = 1; seen->state.kind != KIND_CHARACTER; i++)
        seen = scene_nth(match, i);
    tap(renderer_to_screen(test_app.frontend.renderer, seen->position));
    assert_int_equal(viewer->kind, CAMERA_FOLLOW);
}

TEST(a_replay_is_paused_and_scrubbed) {
    open_session((session_def){.spectator = true, .replay.file = {"match.orb"}});
    const replay_controls *player = &test_app.session.replay;
    const playback_status *status = playback_get_status(player->playback);
    float y = 390 - TIMELINE_HEIGHT / 2.0F;
    tap((point){28, y});
    assert_true(player->paused);
    swipe((point){200, y}, (point){640, -100});
    assert_float_equal(status->time, status->last, 0);
    assert_false(player->dragging);
}

TEST(an_upright_phone_sees_no_more_and_has_its_controls_below_the_view) {
    SDL_SetWindowSize(canvas_window(test_app.frontend.canvas), 390, 844);
    open_session((session_def){.hosted = {.mode = "sandbox", .bots = "0", .npcs = "0"}});
    rect view = test_app.frontend.gui.view;
    assert_float_equal(view.width / view.height, 16.0 / 9, 0.02);
    for (touch_control each = TOUCH_WALK; each < TOUCH_MENU; each++)
        assert_true(touch_layout_area((point){390, 844}, each).y > rect_bottom(view));
    push(RIGHT, place_of(TOUCH_AIM), (point){0, 50});
    RUN_UNTIL(own->body.weapon.shots > 0 && own->pose.heading == ANGLE_QUARTER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        /* Each carries on from the one before. */
        cmocka_unit_test(the_first_touch_changes_the_layout_and_a_tap_chooses_as_it_lifts),
        cmocka_unit_test(dragging_moves_a_slider_sideways_and_scrolls_up_and_down),
        cmocka_unit_test(every_page_fits_every_screen_with_room_for_a_finger_and_a_way_back),
        cmocka_unit_test(the_loading_screen_can_be_left),
        cmocka_unit_test(two_thumbs_walk_and_fire_at_the_guns_rate_while_a_third_finger_dashes),
        cmocka_unit_test(the_charge_button_is_dragged_to_aim_and_fires_as_it_lifts),
        cmocka_unit_test(an_action_looks_for_its_target_at_once_and_is_never_left_armed),
        cmocka_unit_test(losing_the_focus_or_using_a_key_lets_go_of_everything),
        cmocka_unit_test(the_menu_lets_go_of_everything),
        cmocka_unit_test(the_keys_that_end_a_chat_line_do_not_hide_the_controls),
        cmocka_unit_test(a_tap_in_the_warm_up_picks_the_chassis_for_the_round),
        cmocka_unit_test(a_module_is_chosen_by_a_tap_by_its_key_or_by_its_button),
        cmocka_unit_test(a_spectator_pans_pinches_and_taps_to_follow),
        cmocka_unit_test(a_replay_is_paused_and_scrubbed),
        cmocka_unit_test(an_upright_phone_sees_no_more_and_has_its_controls_below_the_view),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
